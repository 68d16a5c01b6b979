#include "app/cli/command.hpp"
#include "app/cli/game_options.hpp"
#include "app/cli/output.hpp"
#include "app/server/site.hpp"

namespace courselab::cli {
namespace {

struct ExportCommand : Command {
  std::string folder = "courselab-site";
  GameOptions gameOptions;
  bool force = false;
  bool json = false;

  void addOptions(CLI::App& app) override {
    app.add_option("FOLDER,-o,--out", folder, "Where to write (default: courselab-site)")->type_name("FOLDER");
    gameOptions.addTo(app);
    app.add_flag("--force", force, "Replace files that are there with other content");
    addJsonFlag(app, json);
  }

  Status run() override {
    server::addServerStrings();
    const GamePtr game = gameOptions.load();
    const server::Site site = server::siteOf(*game);
    server::exportSite(site, pathFromText(folder), force);
    if (json) {
      Json files = Json::array();
      for (const auto& [name, content] : site) files.push_back(name);
      printJson({{"folder", folder}, {"rulesId", game->unpatchedId()}, {"files", std::move(files)}});
    } else {
      fmt::println("Wrote {} files to {}, with {}.", site.size(), printable(folder), rulesTitle(*game));
      fmt::println("Any static host can serve the folder. For a top 10 and ghosts, use `courselab serve`.");
    }
    return Status::Fine;
  }
};

const Registered<ExportCommand> exportCommand({
    .name = "export",
    .summary = "Write the browser kit, the playable page and the rules as a folder for a static host",
    .examples = "courselab export site\ncourselab export site --rules my.rules.json",
});

}  // namespace
}  // namespace courselab::cli
