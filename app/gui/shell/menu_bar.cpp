#include "app/gui/shell/menu_bar.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "app/gui/shell/workspace_table.hpp"

namespace courselab::gui {
namespace {

bool beginMenu(std::string_view key, std::string_view iconName = {}, bool enabled = true) {
  const std::string label = fmt::format("{}###{}", tr(key), key);
  const bool open = ImGui::BeginMenuEx(label.c_str(), iconName.empty() ? nullptr : icon(iconName).c_str(), enabled);
  if (!open) landmark(key);
  return open;
}

void drawRecentFiles(Session& session) {
  if (!beginMenu("menu.recent", "history", !session.settings.recentFiles.empty())) return;
  for (const Path& file : session.settings.recentFiles) {
    if (listItem(pathText(file), pathText(file.filename()), false, pathText(file.parent_path()))) {
      session.later([&session, file] { session.open({file}); });
    }
  }
  ImGui::EndMenu();
}

void drawMenu(Session& session, Menu menu, std::string_view key, std::string_view iconName = {});

void drawMenuItems(Session& session, Menu menu) {
  std::vector<const Command*> items;
  for (const Command& command : session.commands) {
    if (command.menu == menu && (menu != Menu::Workspace || command.workspace == session.workspace))
      items.push_back(&command);
  }
  std::ranges::stable_sort(items, {}, &Command::group);
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0 && items[i]->group != items[i - 1]->group) ImGui::Separator();
    drawMenuItem(session, *items[i]);
    if (items[i]->key != "shell.open") continue;
    drawRecentFiles(session);
    drawMenu(session, Menu::Samples, "menu.samples", "flask-conical");
    drawMenu(session, Menu::Export, "menu.export", "share");
  }
}

void drawMenu(Session& session, Menu menu, std::string_view key, std::string_view iconName) {
  if (!beginMenu(key, iconName)) return;
  drawMenuItems(session, menu);
  ImGui::EndMenu();
}

void drawWorkspaceTabs(Session& session) {
  float width = 0;
  for (const WorkspaceInfo& info : workspaceTable()) width += buttonWidth(info.key, info.icon) + px(2);
  const bool roomy = width < ImGui::GetContentRegionAvail().x;
  if (roomy) alignRight(width);
  ImVec2 at(ImGui::GetCursorPosX(), px(4));
  for (const WorkspaceInfo& info : workspaceTable()) {
    ImGui::SetCursorPos(at);
    if (roomy) {
      commandButton(session, info.key, Look::Quiet);
    } else {
      commandIcon(session, info.key);
    }
    at.x += ImGui::GetItemRectSize().x + px(2);
  }
}

}  // namespace

void drawMenuItem(Session& session, const Command& command) {
  const std::string label = fmt::format("{}###{}", command.text(), command.key);
  if (ImGui::MenuItemEx(label.c_str(), command.icon.empty() ? nullptr : icon(command.icon).c_str(),
                        command.shortcutText().c_str(), command.checked && command.checked(), command.isEnabled())) {
    session.run(command);
  }
  landmark(fmt::format("menu/{}", command.key));
}

void drawMenuBar(Session& session) {
  if (!ImGui::BeginMenuBar()) return;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(14), px(9)});
  ImGui::SetCursorPosY(px(4));
  drawMenu(session, Menu::File, "menu.file");
  drawMenu(session, Menu::Edit, "menu.edit");
  drawMenu(session, Menu::View, "menu.view");
  drawMenu(session, Menu::Go, "menu.go");
  drawMenu(session, Menu::Workspace, "menu.tools");
  drawMenu(session, Menu::Help, "menu.help");
  ImGui::PopStyleVar();
  drawWorkspaceTabs(session);
  ImGui::EndMenuBar();
}

}  // namespace courselab::gui
