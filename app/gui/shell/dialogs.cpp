#include "app/gui/shell/dialogs.hpp"

#include <algorithm>

#include "app/gui/shell/workspace_table.hpp"

namespace courselab::gui {
namespace {

/// The keys stand on a cap, without which a comma or a full stop is hard to see.
void drawShortcutRow(std::string_view action, std::string_view keys) {
  const float capWidth = std::max(px(24), textWidth(keys) + px(14));
  fittedText(action, ImGui::GetContentRegionAvail().x - capWidth - px(12));
  ImGui::SameLine();
  alignRight(capWidth);
  const ImVec2 at = ImGui::GetCursorScreenPos();
  ImGui::GetWindowDrawList()->AddRectFilled(at - ImVec2(0, px(1)), at + ImVec2(capWidth, ImGui::GetFontSize() + px(2)),
                                            palette().hover, px(4));
  ImGui::SetCursorScreenPos(at + ImVec2((capWidth - textWidth(keys)) / 2, 0));
  text(keys);
}

void drawShortcutGroup(const Session& session, std::optional<WorkspaceId> workspace, std::string_view titleKey) {
  bool titled = false;
  for (const Command& command : session.commands) {
    if (command.shortcut == 0 || command.workspace != workspace) continue;
    if (!std::exchange(titled, true)) text(tr(titleKey), 0, Face::Bold);
    drawShortcutRow(tr(command.key), command.shortcutText());
  }
  if (titled) ImGui::Spacing();
}

}  // namespace

void drawDialogs(Session& session) {
  if (session.dialogs.empty()) return;
  const Dialog& dialog = session.dialogs.front();
  const std::string id = fmt::format("###{}", dialog.title.key());
  if (!ImGui::IsPopupOpen(id.c_str())) ImGui::OpenPopup(id.c_str());
  const ImVec2 display = ImGui::GetIO().DisplaySize;
  const float width = std::min(px(dialog.width), display.x - px(32));
  ImGui::SetNextWindowPos({display.x / 2, display.y * 0.1F}, ImGuiCond_Always, {0.5F, 0});
  ImGui::SetNextWindowSizeConstraints({width, 0}, {width, display.y * 0.86F});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(18), px(16)});
  const bool open = ImGui::BeginPopupModal(
      id.c_str(), nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove);
  ImGui::PopStyleVar();
  if (!open) return;
  paragraph(tr(dialog.title), 0, Face::Title);
  ImGui::Spacing();
  bool done = true;
  session.attempt([&] { done = dialog.draw(); });
  if (done || ImGui::IsKeyPressed(ImGuiKey_Escape, false)) {
    ImGui::CloseCurrentPopup();
    session.dialogs.pop_front();
    session.redraw();
  }
  ImGui::EndPopup();
}

bool drawChoices(Session& session, const std::vector<Choice>& choices) {
  float width = -ImGui::GetStyle().ItemSpacing.x;
  for (const Choice& choice : choices) width += buttonWidth(choice.key) + ImGui::GetStyle().ItemSpacing.x;
  ImGui::Spacing();
  alignRight(width);
  bool chosen = false;
  for (const Choice& choice : choices) {
    if (&choice != choices.data()) ImGui::SameLine();
    if (!button(choice.key, {}, &choice == &choices.back() ? Look::Primary : Look::Normal)) continue;
    if (choice.action) session.later(choice.action);
    chosen = true;
  }
  return chosen;
}

void ask(Session& session, Message title, Message question, std::vector<Choice> choices) {
  session.dialogs.push_back(
      {std::move(title), 480, [&session, question = std::move(question), choices = std::move(choices)] {
         paragraph(tr(question));
         return drawChoices(session, choices);
       }});
}

void showShortcuts(Session& session) {
  const auto draw = [&session] {
    ImGui::BeginChild("sheet", {0, ImGui::GetIO().DisplaySize.y * 0.86F - px(125)});
    ImGui::PushStyleVarX(ImGuiStyleVar_CellPadding, px(14));
    if (ImGui::BeginTable("columns", 2, ImGuiTableFlags_BordersInnerV)) {
      ImGui::TableNextColumn();
      drawShortcutGroup(session, std::nullopt, "shortcuts.everywhere");
      ImGui::TableNextColumn();
      text(tr("shortcuts.mouse"), 0, Face::Bold);
      drawShortcutRow(tr("shortcuts.zoom"), tr("shortcuts.wheel"));
      drawShortcutRow(tr("shortcuts.pan"), tr("shortcuts.drag"));
      drawShortcutRow(tr("shortcuts.select"), tr("shortcuts.click"));
      drawShortcutRow(tr("shortcuts.toDraw"), tr("shortcuts.doubleClick"));
      ImGui::Spacing();
      drawShortcutGroup(session, session.workspace, workspaceInfo(session.workspace).key);
      for (const WorkspaceInfo& info : workspaceTable()) {
        if (info.id != session.workspace) drawShortcutGroup(session, info.id, info.key);
      }
      ImGui::EndTable();
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
    return drawChoices(session, {{"common.close"}});
  };
  session.dialogs.push_back({Message("shell.shortcuts"), 860, draw});
}

void showAbout(Session& session) {
  ask(session, Message("about.title", COURSELAB_VERSION), Message("about.body"), {{"common.close"}});
}

}  // namespace courselab::gui
