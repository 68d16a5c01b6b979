#include <CLI/CLI.hpp>
#include <algorithm>
#include <ranges>

#include "app/gui/shell/application.hpp"
#include "app/gui/shell/workspace_table.hpp"
#include "core/random/dates.hpp"
#include "core/text/error.hpp"

namespace courselab::gui {
namespace {

struct Options {
  std::vector<std::string> targets;
  std::vector<std::string> gameFiles;
  std::string workspace;
  std::string language;
  std::string screenshot;
  std::vector<float> size;
  std::optional<float> scale;
};

void declareOptions(CLI::App& app, Options& options) {
  const auto workspaces =
      workspaceTable() | std::views::transform(&WorkspaceInfo::name) | std::ranges::to<std::vector<std::string>>();
  app.set_version_flag("--version", COURSELAB_VERSION);
  app.add_option("TARGET", options.targets, "A date or raw seed, or files: rules, a script, runs, a trace, a database");
  app.add_option("--rules,--script", options.gameFiles,
                 "The rules or script to play by, and to judge runs that name no rules by")
      ->type_name("FILE")
      ->allow_extra_args(false);
  app.add_option("--workspace", options.workspace, "The workspace to show")
      ->transform(CLI::IsMember(workspaces, CLI::ignore_case));
  app.add_option("--lang", options.language, "The language, for this time only")
      ->transform(CLI::IsMember({"en", "ja"}, CLI::ignore_case));
  app.add_option("--screenshot", options.screenshot, "Save a picture of the window and quit")->type_name("OUT.png");
  app.add_option("--size", options.size, "The window's size at 100%, such as 1280x720")
      ->delimiter('x')
      ->expected(2)
      ->allow_extra_args(false)
      ->check(CLI::Range(600, 8000));
  app.add_option("--scale", options.scale, "The display's scale, when the system reports it wrongly")
      ->check(CLI::Range(0.5, 4.0));
}

void openTargets(Session& session, const Options& options) {
  std::vector<Path> files;
  std::string date;
  for (const std::string& target : options.targets) {
    std::error_code ignored;
    const std::string extension = pathText(pathFromText(target).extension());
    const bool namesFile = extension.size() > 1 && (extension[1] < '0' || extension[1] > '9');
    if (namesFile || std::filesystem::exists(pathFromText(target), ignored)) {
      files.push_back(pathFromText(target));
    } else {
      date = target;
    }
  }
  session.open(files, [&session, &options, date] {
    if (!date.empty()) session.attempt([&] { session.showDay(parseSeed(date, session.editor.rules().seed)); });
    if (options.workspace.empty()) return;
    session.workspace = std::ranges::find(workspaceTable(), options.workspace, &WorkspaceInfo::name)->id;
  });
}

void openGameAndTargets(Session& session, const Options& options) {
  session.open(options.gameFiles | std::views::transform(pathFromText) | std::ranges::to<std::vector>(), [&] {
    // Nothing may be judged by the stand-in in place of rules that did not load.
    if (session.notice) return;
    if (!options.gameFiles.empty()) session.vouched = session.editor.game();
    openTargets(session, options);
  });
}

void runWindow(const Options& options) {
  Settings settings = Settings::load();
  const Language usual = settings.language;
  if (!options.language.empty()) settings.language = options.language == "ja" ? Language::Japanese : Language::English;
  const Language startedIn = settings.language;
  setLanguage(startedIn);

  Window window(options.size.empty() ? settings.windowSize : ImVec2(options.size[0], options.size[1]), options.scale);
  Application application(window, std::move(settings));
  Session& session = application.session();
  openGameAndTargets(session, options);
  if (!options.screenshot.empty()) {
    ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NoMouse;
    application.settle();
    window.saveScreenshot(pathFromText(options.screenshot));
    if (session.notice) fmt::println(stderr, "courselab-gui: {}", tr(session.notice->message));
    return;
  }
  application.run();
  if (session.settings.language == startedIn) session.settings.language = usual;
  session.settings.save();
}

}  // namespace
}  // namespace courselab::gui

int main(int argc, char** argv) {
  using namespace courselab::gui;
  CLI::App app("Courselab's window: see, step through, replay, audit and edit a day's course.", "courselab-gui");
  try {
    Options options;
    declareOptions(app, options);
    app.parse(argc, app.ensure_utf8(argv));
    loadWindowStrings();
    runWindow(options);
    return 0;
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  } catch (const courselab::Error& error) {
    fmt::println(stderr, "courselab-gui: {}", tr(error.message()));
  } catch (const std::exception& error) {
    fmt::println(stderr, "courselab-gui: {}", error.what());
  }
  return 2;
}
