#include <algorithm>
#include <ranges>

#include "app/gui/shell/dialogs.hpp"
#include "app/gui/shell/workspace_table.hpp"
#include "core/text/scanner.hpp"

namespace courselab::gui {
namespace {

struct PaletteEntry {
  std::string id;
  std::string label;
  std::string detail;
  std::function<void()> run;
};

std::string paletteLabel(const Command& command, Language language) {
  const std::string_view group = command.workspace               ? workspaceInfo(*command.workspace).key
                                 : command.menu == Menu::Export  ? "menu.export"
                                 : command.menu == Menu::Samples ? "menu.samples"
                                                                 : "";
  const std::string label = (command.label ? command.label() : Message(command.key)).text(language);
  return group.empty() ? label : fmt::format("{}: {}", Message(group).text(language), label);
}

/// The commands, then the recent files, that hold every word of the query. The English always counts, since it can be
/// typed without an input method.
std::vector<PaletteEntry> paletteEntries(Session& session, const std::string& query) {
  std::vector<PaletteEntry> found;
  const auto offer = [&](PaletteEntry entry, const std::string& english) {
    const std::string words = foldText(entry.label + ' ' + english);
    const auto occurs = [&](auto word) { return words.contains(std::string_view(word)); };
    if (std::ranges::all_of(std::views::split(query, ' '), occurs)) found.push_back(std::move(entry));
  };
  for (const bool here : {true, false}) {
    for (const Command& command : session.commands) {
      const bool worksHere = command.workspace.value_or(session.workspace) == session.workspace;
      if (worksHere != here || !command.isEnabled() || command.key == "shell.palette") continue;
      offer({std::string(command.key), paletteLabel(command, language()), command.shortcutText(),
             [&session, &command] { session.run(command); }},
            paletteLabel(command, Language::English) + ' ' + Message(command.key).text());
    }
  }
  for (const Path& file : session.settings.recentFiles) {
    offer({pathText(file), fmt::format("{}: {}", tr("menu.recent"), pathText(file.filename())),
           pathText(file.parent_path().filename()), [&session, file] { session.open({file}); }},
          Message("menu.recent").text());
  }
  return found;
}

struct PaletteDialog {
  Session* session;
  std::string query;
  std::size_t current = 0;

  bool operator()() {
    if (!ImGui::IsAnyItemActive() && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) ImGui::SetKeyboardFocusHere();
    const bool typed = textField("palette.search", query, -1);
    if (typed) current = 0;

    const std::vector<PaletteEntry> found = paletteEntries(*session, foldText(query));
    const std::size_t before = current;
    if (ImGui::IsKeyPressed(ImGuiKey_DownArrow) && current + 1 < found.size()) ++current;
    if (ImGui::IsKeyPressed(ImGuiKey_UpArrow) && current > 0) --current;

    const PaletteEntry* chosen =
        ImGui::IsKeyPressed(ImGuiKey_Enter, false) && current < found.size() ? &found[current] : nullptr;
    ImGui::BeginChild("commands", {0, std::min(px(330), ImGui::GetIO().DisplaySize.y * 0.55F)});
    if (found.empty()) dimText(tr("palette.none"));
    for (std::size_t i = 0; i < found.size(); ++i) {
      if (listItem("palette/" + found[i].id, found[i].label, i == current, found[i].detail)) chosen = &found[i];
      if (i == current && (typed || current != before)) ImGui::SetScrollHereY();
    }
    ImGui::EndChild();
    if (chosen != nullptr) session->later(chosen->run);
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
