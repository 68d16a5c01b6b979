#include <algorithm>
#include <ranges>

#include "app/gui/shell/dialogs.hpp"
#include "app/gui/shell/workspace_table.hpp"
#include "core/text/scanner.hpp"

namespace courselab::gui {
namespace {

std::string paletteLabel(const Command& command) {
  if (command.workspace) return fmt::format("{}: {}", tr(workspaceInfo(*command.workspace).key), command.text());
  if (command.menu == Menu::Export) return fmt::format("{}: {}", tr("menu.export"), command.text());
  return command.text();
}

/// Every word must occur. The English always counts, since it can be typed without an input method.
bool paletteMatches(const Command& command, const std::string& query) {
  const std::string words = foldText(paletteLabel(command) + ' ' + Message(command.key).text());
  return std::ranges::all_of(std::views::split(query, ' '),
                             [&](auto word) { return words.contains(std::string_view(word)); });
}

struct PaletteDialog {
  Session* session;
  std::string query;
  std::size_t current = 0;

  bool operator()() {
    if (!ImGui::IsAnyItemActive() && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) ImGui::SetKeyboardFocusHere();
    if (textField("palette.search", query, -1)) current = 0;

    std::vector<const Command*> found;
    for (const Command& command : session->commands) {
      if (command.isEnabled() && command.key != "shell.palette" && paletteMatches(command, foldText(query)))
        found.push_back(&command);
    }
    const std::size_t before = current;
    if (ImGui::IsKeyPressed(ImGuiKey_DownArrow) && current + 1 < found.size()) ++current;
    if (ImGui::IsKeyPressed(ImGuiKey_UpArrow) && current > 0) --current;

    const Command* chosen =
        ImGui::IsKeyPressed(ImGuiKey_Enter, false) && current < found.size() ? found[current] : nullptr;
    ImGui::BeginChild("commands", {0, px(330)});
    if (found.empty()) dimText(tr("palette.none"));
    for (std::size_t i = 0; i < found.size(); ++i) {
      if (listItem(fmt::format("palette/{}", found[i]->key), paletteLabel(*found[i]), i == current,
                   found[i]->shortcutText()))
        chosen = found[i];
      if (i == current && current != before) ImGui::SetScrollHereY();
    }
    ImGui::EndChild();
    if (chosen != nullptr) session->run(*chosen);
    return chosen != nullptr ||
           (ImGui::IsMouseClicked(ImGuiMouseButton_Left) &&
            !ImGui::IsMouseHoveringRect(ImGui::GetWindowPos(), ImGui::GetWindowPos() + ImGui::GetWindowSize()));
  }
};

}  // namespace

void showPalette(Session& session) {
  session.dialogs.push_back({Message("palette.title"), 580, PaletteDialog{&session}});
}

}  // namespace courselab::gui
