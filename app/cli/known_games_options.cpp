#include "app/cli/known_games_options.hpp"

#include "core/rules/rules_file.hpp"
#include "core/script/script.hpp"

namespace courselab::cli {

void KnownGamesOptions::addTo(CLI::App& app) {
  app.add_option("--rules", rules,
                 "A rules file, or a folder of them; may be repeated. Runs that name no rules are judged by these, on "
                 "your word")
      ->type_name("PATH")
      ->allow_extra_args(false);
  app.add_option("--script", script, "The game's own JavaScript, in place of the rules' terrain")->type_name("FILE");
  app.add_option("--encoding", encoding, "The encoding of the runs, such as CP932 (default: UTF-8)")->type_name("NAME");
}

KnownGames KnownGamesOptions::load() const {
  KnownGames games;
  const std::shared_ptr<const GameCode> code = script.empty() ? nullptr : loadScript(pathFromText(script));
  for (const std::string& path : rules) games.addPath(pathFromText(path), Trust::Word, code);
  if (code && rules.empty()) games.vouchFor(makeGame(standInRules(), code));
  return games;
}

}  // namespace courselab::cli
