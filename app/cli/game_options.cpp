#include "app/cli/game_options.hpp"

#include "core/script/script.hpp"

namespace courselab::cli {

void GameOptions::addTo(CLI::App& app) {
  app.add_option("--rules", rules, "A rules file (default: the stand-in rules)")->type_name("FILE");
  app.add_option("--script", script, "The game's own JavaScript, in place of the rules' terrain")->type_name("FILE");
}

GamePtr GameOptions::load() const {
  return loadGame(pathFromText(rules), pathFromText(script));
}

void addDateOption(CLI::App& app, std::string& date) {
  date = "today";
  app.add_option("DATE", date, "A date, an ISO instant or a raw seed (default: today)")->type_name("");
}

}  // namespace courselab::cli
