#include "app/gui/shell/shell_commands.hpp"

#include <algorithm>

#include "app/gui/shell/dialogs.hpp"
#include "app/gui/shell/file_picker.hpp"
#include "app/gui/shell/workspace_table.hpp"

namespace courselab::gui {
namespace {

void addGoCommands(Session& session) {
  const auto go = [&](std::string_view key, std::string_view iconName, int group, ImGuiKeyChord shortcut, auto action) {
    session.commands.push_back({.key = key,
                                .icon = iconName,
                                .menu = Menu::Go,
                                .group = group,
                                .shortcut = shortcut,
                                .repeats = group > 0,
                                .run = action});
  };
  const auto turnDays = [&](int days) {
    return [&session, days] { session.showDay(seedAfter(session.seed(), days)); };
  };
  const auto turnStages = [&](int by) {
    return [&session, by] {
      const Rules& rules = session.course()->rules();
      const auto here = static_cast<int>(rules.stageAt(session.view.from + (session.view.span * 0.11)));
      const int next = std::clamp(here + by, 0, static_cast<int>(rules.stages.size()) - 1);
      session.view.from = rules.stages[next].from - (session.view.span * 0.1);
    };
  };
  const auto pan = [&](double share) { return [&session, share] { session.view.from += session.view.span * share; }; };
  go("shell.goTo", "locate", 0, ImGuiMod_Ctrl | ImGuiKey_G, [&session] { showGoTo(session); });
  go("day.previous", "chevron-left", 1, ImGuiMod_Alt | ImGuiKey_LeftArrow, turnDays(-1));
  go("day.next", "chevron-right", 1, ImGuiMod_Alt | ImGuiKey_RightArrow, turnDays(1));
  go("day.today", {}, 1, ImGuiMod_Ctrl | ImGuiKey_T,
     [&session] { session.showDay(session.editor.rules().seed.today()); });
  go("view.panBack", "arrow-left", 2, ImGuiKey_LeftArrow, pan(-0.2));
  go("view.panOn", "arrow-right", 2, ImGuiKey_RightArrow, pan(0.2));
  go("view.previousStage", {}, 2, ImGuiMod_Ctrl | ImGuiKey_LeftArrow, turnStages(-1));
  go("view.nextStage", {}, 2, ImGuiMod_Ctrl | ImGuiKey_RightArrow, turnStages(1));
}

void addViewCommands(Session& session) {
  for (const WorkspaceInfo& info : workspaceTable()) {
    session.commands.push_back({.key = info.key,
                                .icon = info.icon,
                                .menu = Menu::View,
                                .shortcut = ImGuiMod_Ctrl | (ImGuiKey_1 + static_cast<int>(info.id)),
                                .checked = [&session, id = info.id] { return session.workspace == id; },
                                .run = [&session, id = info.id] { session.workspace = id; }});
  }
  const auto view = [&](std::string_view key, std::string_view iconName, int group, ImGuiKeyChord shortcut,
                        auto action) -> Command& {
    return session.commands.emplace_back(Command{.key = key,
                                                 .icon = iconName,
                                                 .menu = Menu::View,
                                                 .group = group,
                                                 .shortcut = shortcut,
                                                 .repeats = group == 1,
                                                 .run = action});
  };
  const auto zoom = [&](double factor) {
    return [&session, factor] { session.view.zoom(session.view.centre(), factor); };
  };
  view("view.zoomIn", "zoom-in", 1, ImGuiKey_Equal, zoom(1 / 1.6));
  view("view.zoomOut", "zoom-out", 1, ImGuiKey_Minus, zoom(1.6));
  view("view.whole", "maximize", 1, ImGuiKey_0, [&session] { session.view.show({0, session.course()->length()}); });
  view("view.selection", "focus", 1, ImGuiKey_F, [&session] {
    const Range extent = extentOf(*session.course(), *session.selection);
    session.view.show({extent.low - 6, extent.high + 6});
  }).enabled = [&session] { return session.selection.has_value(); };

  Settings& settings = session.settings;
  const auto resize = [&](float by) {
    return [&settings, by] { settings.zoom = std::clamp(settings.zoom + by, 0.7F, 2.0F); };
  };
  view("view.larger", "a-arrow-up", 2, ImGuiMod_Ctrl | ImGuiKey_Equal, resize(0.1F));
  view("view.smaller", "a-arrow-down", 2, ImGuiMod_Ctrl | ImGuiKey_Minus, resize(-0.1F));
  view("view.normalSize", {}, 2, ImGuiMod_Ctrl | ImGuiKey_0, [&settings] { settings.zoom = 1; });
  view("view.lightTheme", "sun", 2, 0, [&settings] { settings.lightTheme = !settings.lightTheme; }).checked =
      [&settings] { return settings.lightTheme; };
  for (const auto& [key, chosen] :
       {std::pair("view.english", Language::English), {"view.japanese", Language::Japanese}}) {
    view(key, "languages", 3, 0, [&settings, chosen] { settings.language = chosen; }).checked = [&settings, chosen] {
      return settings.language == chosen;
    };
  }
}

}  // namespace

void addShellCommands(Session& session) {
  session.commands.push_back({.key = "shell.open",
                              .icon = "folder-open",
                              .menu = Menu::File,
                              .shortcut = ImGuiMod_Ctrl | ImGuiKey_O,
                              .run = [&session] {
                                pickFile(session, {.title = Message("shell.openTitle"), .allowFolder = true},
                                         [&session](const Path& path) { session.open({path}); });
                              }});
  addGoCommands(session);
  addViewCommands(session);
  session.commands.push_back({.key = "shell.palette",
                              .icon = "command",
                              .menu = Menu::Help,
                              .shortcut = ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_P,
                              .run = [&session] { showPalette(session); }});
  session.commands.push_back(
      {.key = "shell.shortcuts", .icon = "keyboard", .menu = Menu::Help, .shortcut = ImGuiKey_F1, .run = [&session] {
         showShortcuts(session);
       }});
  session.commands.push_back({.key = "shell.about", .icon = "info", .menu = Menu::Help, .group = 1, .run = [&session] {
                                showAbout(session);
                              }});
}

}  // namespace courselab::gui
