#include "app/gui/widgets/panes.hpp"

#include <algorithm>
#include <cmath>

#include "app/gui/widgets/theme.hpp"

namespace courselab::gui {
namespace {

/// Returns how far the handle was dragged.
ImVec2 drawSplit(const char* id, bool sideBySide, float firstLength, const Drawing& first, const Drawing& second) {
  const ImVec2 origin = ImGui::GetCursorScreenPos();
  const ImVec2 space = ImGui::GetContentRegionAvail();
  const float gap = std::round(px(6));
  const auto along = [&](float length) { return sideBySide ? ImVec2(length, 0) : ImVec2(0, length); };
  const auto sized = [&](float length) {
    return sideBySide ? ImVec2(std::max(1.0F, length), std::max(1.0F, space.y))
                      : ImVec2(std::max(1.0F, space.x), std::max(1.0F, length));
  };
  const auto part = [&](const char* name, float from, float length, const Drawing& content) {
    ImGui::SetCursorScreenPos(origin + along(from));
    if (ImGui::BeginChild(name, sized(length), 0, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse))
      content();
    ImGui::EndChild();
  };
  firstLength = std::round(firstLength);

  ImGui::PushID(id);
  ImGui::SetCursorScreenPos(origin + along(firstLength));
  ImGui::InvisibleButton("handle", sized(gap));
  const bool dragged = ImGui::IsItemActive();
  if (dragged || ImGui::IsItemHovered()) {
    ImGui::SetMouseCursor(sideBySide ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin() + along(px(2)),
                                              ImGui::GetItemRectMax() - along(px(2)), palette().accent);
  }
  part("first", 0, firstLength, first);
  part("second", firstLength + gap, (sideBySide ? space.x : space.y) - firstLength - gap, second);
  ImGui::PopID();
  return dragged ? ImGui::GetIO().MouseDelta : ImVec2();
}

}  // namespace

void pane(const char* id, const Drawing& content, ImGuiWindowFlags flags) {
  ImGui::PushStyleColor(ImGuiCol_ChildBg, palette().panel);
  const bool visible = ImGui::BeginChild(id, {0, 0}, ImGuiChildFlags_AlwaysUseWindowPadding, flags);
  ImGui::PopStyleColor();
  if (visible) content();
  ImGui::EndChild();
}

void splitSideBySide(const char* id, float& rightWidth, const Drawing& left, const Drawing& right) {
  const float space = ImGui::GetContentRegionAvail().x / px(1);
  const float width = std::clamp(rightWidth, 220.0F, std::max(220.0F, space - 320));
  const float moved = drawSplit(id, true, px(space - width), left, right).x;
  if (moved != 0) rightWidth = width - (moved / px(1));
}

void splitTopAndBottom(const char* id, float& topShare, const Drawing& top, const Drawing& bottom) {
  const float space = std::max(1.0F, ImGui::GetContentRegionAvail().y);
  topShare = std::clamp(topShare, 0.2F, 0.85F);
  topShare += drawSplit(id, false, space * topShare, top, bottom).y / space;
}

}  // namespace courselab::gui
