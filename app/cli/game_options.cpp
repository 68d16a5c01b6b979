#include "app/cli/game_options.hpp"

#include "core/rules/rules_file.hpp"

namespace courselab::cli {

void GameOptions::addTo(CLI::App& app) {
  app.add_option("--rules", rules, "A rules file (default: the stand-in rules)")->type_name("FILE");
}

GamePtr GameOptions::load() const {
  return rules.empty() ? standInGame() : makeGame(loadRules(pathFromText(rules)));
}

void addDateOption(CLI::App& app, std::string& date) {
  date = "today";
  app.add_option("DATE", date, "A date, an ISO instant or a raw seed (default: today)")->type_name("");
}

}  // namespace courselab::cli
