#pragma once

#include <imgui.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/gui/shell/workspace.hpp"
#include "core/text/message.hpp"

namespace courselab::gui {

/// `Workspace` is the Tools menu, which lists the current workspace's own commands.
enum class Menu { File, Samples, Export, Edit, View, Go, Workspace, Help };

/// One registration gives an action its menu item, shortcut, palette entry and line on the shortcut sheet.
struct Command {
  /// Its label in the string table, and its name.
  std::string_view key;
  std::string_view icon;
  Menu menu = Menu::Workspace;
  /// A menu draws a line between groups.
  int group = 0;
  ImGuiKeyChord shortcut = 0;
  /// Whether holding the keys repeats it.
  bool repeats = false;
  /// Where its shortcut works. The palette goes there first.
  std::optional<WorkspaceId> workspace;
  std::function<bool()> enabled;
  std::function<bool()> checked;
  /// For a label that changes, such as "Undo Move wall".
  std::function<Message()> label;
  std::function<void()> run;

  bool isEnabled() const { return !enabled || enabled(); }
  std::string text() const;
  std::string shortcutText() const;
};

}  // namespace courselab::gui
