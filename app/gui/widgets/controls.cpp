#include "app/gui/widgets/controls.hpp"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <algorithm>

namespace courselab::gui {
namespace {

void centreFor(float width) {
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.0F, (ImGui::GetContentRegionAvail().x - width) / 2));
}

void centredText(std::string_view content, ImU32 colour, Face face) {
  const UseFace use(face);
  for (const std::string_view line : wrapText(content, std::min(px(440), ImGui::GetContentRegionAvail().x))) {
    centreFor(textWidth(line));
    text(line, colour, face);
  }
  noteShown(content);
}

void drawLabel(ImVec2 at, std::string_view label, ImU32 colour) {
  label = label.substr(0, label.find('\n'));
  if (label.empty()) return;
  ImGui::GetWindowDrawList()->AddText(at, ImGui::GetColorU32(colour), label.data(), label.data() + label.size());
  noteShown(label);
}

}  // namespace

bool labelledButton(std::string_view id, std::string_view label, Look look, float width) {
  const Palette& p = palette();
  const auto byLook = [look](auto... choices) { return std::array{choices...}[static_cast<std::size_t>(look)]; };
  ImGui::PushStyleColor(ImGuiCol_Button, byLook(p.raised, p.accent, 0U, faded(p.accent, 0.18F)));
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered,
                        byLook(p.hover, blend(p.accent, p.text, 0.2F), p.raised, faded(p.accent, 0.28F)));
  const float labelWidth = textWidth(label);
  if (width == 0) width = labelWidth + (2 * ImGui::GetStyle().FramePadding.x);
  const bool clicked = ImGui::Button(fmt::format("###{}", id).c_str(), {width, 0});
  ImGui::PopStyleColor(2);
  const ImVec2 inset((ImGui::GetItemRectSize().x - labelWidth) / 2, ImGui::GetStyle().FramePadding.y);
  drawLabel(ImGui::GetItemRectMin() + inset, label, byLook(p.text, p.onAccent, p.text, p.accent));
  landmark(id);
  return clicked;
}

bool button(std::string_view key, std::string_view iconName, Look look) {
  return labelledButton(key, withIcon(iconName, tr(key)), look);
}

bool iconButton(std::string_view key, std::string_view iconName, Look look) {
  const bool clicked = labelledButton(key, icon(iconName), look, ImGui::GetFrameHeight() + px(2));
  tooltip(tr(key));
  return clicked;
}

bool checkbox(std::string_view key, bool& value) {
  const bool changed = ImGui::Checkbox(fmt::format("{}###{}", tr(key), key).c_str(), &value);
  landmark(key);
  return changed;
}

bool listItem(std::string_view id, std::string_view label, bool selected, std::string_view detail) {
  const ImVec2 at = ImGui::GetCursorScreenPos() + ImVec2(0, px(2));
  const float needed = textWidth(label) + (detail.empty() ? 0 : textWidth(detail) + px(32));
  const float width = std::max(needed, ImGui::GetContentRegionAvail().x);
  const bool clicked = ImGui::Selectable(fmt::format("###{}", id).c_str(), selected,
                                         ImGuiSelectableFlags_SpanAvailWidth, {needed, ImGui::GetFontSize() + px(4)});
  drawLabel(at, label, palette().text);
  drawLabel(at + ImVec2(width - textWidth(detail), 0), detail, palette().dim);
  landmark(id);
  return clicked;
}

bool textField(std::string_view key, std::string& value, float width, ImGuiInputTextFlags flags) {
  ImGui::SetNextItemWidth(width);
  const bool changed = ImGui::InputTextWithHint(fmt::format("###{}", key).c_str(), tr(key).c_str(), &value, flags);
  landmark(key);
  return changed;
}

bool tabs(std::span<const std::string_view> keys, std::size_t& current) {
  const std::size_t before = current;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    if (i > 0) ImGui::SameLine(0, px(2));
    if (button(keys[i], {}, i == before ? Look::Selected : Look::Quiet)) current = i;
  }
  return current != before;
}

bool tabs(std::initializer_list<std::string_view> keys, std::size_t& current) {
  return tabs(std::span(keys), current);
}

void sameLineIfFits(float width) {
  ImGui::SameLine();
  if (ImGui::GetContentRegionAvail().x < width) ImGui::NewLine();
}

void alignRight(float width) {
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.0F, ImGui::GetContentRegionAvail().x - width));
}

float buttonWidth(std::string_view key, std::string_view iconName) {
  return textWidth(withIcon(iconName, tr(key))) + (2 * ImGui::GetStyle().FramePadding.x);
}

void toolbarGap() {
  ImGui::SameLine();
  ImGui::SeparatorEx(ImGuiSeparatorFlags_Vertical);
  ImGui::SameLine();
}

void emptyState(std::string_view iconName, std::string_view titleKey, std::string_view bodyKey) {
  const float spare = ImGui::GetContentRegionAvail().y - px(250);
  if (spare > 0) {
    ImGui::Dummy({0, spare * 0.45F});
    centredText(icon(iconName), palette().dim, Face::Huge);
  }
  centredText(tr(titleKey), palette().text, Face::Title);
  centredText(tr(bodyKey), palette().dim, Face::Body);
  ImGui::Dummy({0, px(4)});
}

bool centredButton(std::string_view key, std::string_view iconName, Look look) {
  const float width = std::max(px(240), buttonWidth(key, iconName));
  centreFor(width);
  return labelledButton(key, withIcon(iconName, tr(key)), look, width);
}

}  // namespace courselab::gui
