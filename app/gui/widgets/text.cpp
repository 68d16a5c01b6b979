#include "app/gui/widgets/text.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "app/gui/widgets/landmarks.hpp"

namespace courselab::gui {
namespace {

Language windowLanguage = Language::English;

ImU32 inkFor(ImU32 colour) {
  return ImGui::GetColorU32(colour == 0 ? ImGui::GetColorU32(ImGuiCol_Text) : colour);
}

void drawLine(ImVec2 at, std::string_view line, ImU32 colour) {
  ImGui::GetWindowDrawList()->AddText(at, inkFor(colour), line.data(), line.data() + line.size());
}

/// Japanese breaks anywhere but before closing marks and after opening ones; ImGui breaks only at spaces.
bool mayBreakBetween(unsigned before, unsigned after) {
  constexpr std::u32string_view neverFirst = U"、。，．）」』！？：；ー〜・…っゃゅょッャュョ";
  constexpr std::u32string_view neverLast = U"（「『";
  if (neverFirst.contains(after) || neverLast.contains(before) || after == ' ') return false;
  return before == ' ' || before >= 0x3000 || after >= 0x3000;
}

/// The length of the first line of `content`.
std::size_t firstLine(std::string_view content, float width) {
  ImFontBaked* font = ImGui::GetFontBaked();
  std::size_t lastBreak = 0;
  unsigned before = 0;
  for (std::size_t at = 0; at < content.size();) {
    unsigned character = 0;
    const int bytes = ImTextCharFromUtf8(&character, content.data() + at, content.data() + content.size());
    if (character == '\n') return at;
    // A number keeps its unit.
    const bool afterNumber = before == ' ' && at > 1 && content[at - 2] >= '0' && content[at - 2] <= '9';
    if (mayBreakBetween(before, character) && !afterNumber) lastBreak = at;
    width -= font->GetCharAdvance(static_cast<ImWchar>(character));
    if (width < 0 && at > 0 && character != ' ') return lastBreak > 0 ? lastBreak : at;
    at += static_cast<std::size_t>(bytes);
    before = character;
  }
  return content.size();
}

float leading() {
  return ImGui::GetFontSize() + px(2);
}

ImVec2 drawLines(ImVec2 at, const std::vector<std::string_view>& lines, ImU32 colour) {
  ImVec2 size(0, -px(2));
  for (const std::string_view line : lines) {
    drawLine(at + ImVec2(0, size.y + px(2)), line, colour);
    size = {std::max(size.x, textWidth(line)), size.y + leading()};
  }
  return size;
}

}  // namespace

Language language() {
  return windowLanguage;
}

void setLanguage(Language language) {
  windowLanguage = language;
}

std::string withIcon(std::string_view iconName, std::string_view text) {
  if (iconName.empty()) return std::string(text);
  return text.empty() ? icon(iconName) : fmt::format("{}  {}", icon(iconName), text);
}

float textWidth(std::string_view content) {
  return content.empty() ? 0 : ImGui::CalcTextSize(content.data(), content.data() + content.size()).x;
}

std::vector<std::string_view> wrapText(std::string_view content, float width) {
  std::vector<std::string_view> lines;
  while (!content.empty()) {
    lines.push_back(content.substr(0, firstLine(content, width)));
    content.remove_prefix(lines.back().size());
    if (content.starts_with('\n')) content.remove_prefix(1);
  }
  return lines;
}

void text(std::string_view content, ImU32 colour, Face face) {
  const UseFace use(face);
  const std::string_view line = content.empty() ? "" : content.substr(0, content.find('\n'));
  if (colour != 0) ImGui::PushStyleColor(ImGuiCol_Text, colour);
  ImGui::TextUnformatted(line.data(), line.data() + line.size());
  if (colour != 0) ImGui::PopStyleColor();
  noteShown(content);
}

void dimText(std::string_view content) {
  text(content, palette().dim);
}

void monoText(std::string_view content, ImU32 colour) {
  text(content, colour, Face::Mono);
}

void numberText(std::string_view content, ImU32 colour) {
  const UseFace use(Face::Mono);
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.0F, ImGui::GetContentRegionAvail().x - textWidth(content)));
  monoText(content, colour);
}

std::string shortened(std::string_view content, float width) {
  if (textWidth(content) <= width + 1) return std::string(content);
  const char* cut = nullptr;
  ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), std::max(1.0F, width - textWidth("…")), 0, content.data(),
                                  content.data() + content.size(), &cut);
  return fmt::format("{}…", content.substr(0, cut - content.data()));
}

void fittedText(std::string_view content, float width, ImU32 colour, Face face) {
  const UseFace use(face);
  const std::string shown = shortened(content, width);
  text(shown, colour, face);
  if (shown == content) return;
  tooltip(content);
  noteShown(content);
}

void paragraph(std::string_view content, ImU32 colour, Face face) {
  const UseFace use(face);
  const ImGuiWindow* window = ImGui::GetCurrentWindow();
  const bool inTooltip = (window->Flags & ImGuiWindowFlags_Tooltip) != 0;
  const auto lines = wrapText(content, inTooltip ? px(380) : ImGui::GetContentRegionAvail().x);
  const ImVec2 baseline(0, window->DC.CurrLineTextBaseOffset);
  ImGui::Dummy(drawLines(ImGui::GetCursorScreenPos() + baseline, lines, colour) + baseline);
  noteShown(content);
}

void heading(std::string_view content) {
  if (ImGui::GetCursorPosY() > ImGui::GetCursorStartPos().y + ImGui::GetScrollY() + 1) {
    ImGui::Dummy({0, px(1)});
    ImGui::Separator();
    ImGui::Dummy({0, px(1)});
  }
  paragraph(content, 0, Face::Bold);
}

void badge(Tone tone, std::string_view content) {
  const std::string label = fmt::format("{} {}", icon(toneIcon(tone)), content);
  const ImVec2 at = ImGui::GetCursorScreenPos() + ImVec2(0, ImGui::GetCurrentWindow()->DC.CurrLineTextBaseOffset);
  const ImVec2 size(textWidth(label) + px(14), ImGui::GetFontSize());
  const ImVec2 overhang(0, px(2));
  ImGui::GetWindowDrawList()->AddRectFilled(at - overhang, at + size + overhang, faded(toneColour(tone), 0.16F),
                                            size.y);
  drawLine(at + ImVec2(px(6), 0), label, toneColour(tone));
  ImGui::Dummy(size + at - ImGui::GetCursorScreenPos());
  noteShown(content);
}

void callout(Tone tone, std::string_view content) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const ImVec2 inset(px(31), px(7));
  const float width = ImGui::GetContentRegionAvail().x;
  const auto lines = wrapText(content, width - inset.x - px(8));
  const ImVec2 size(width, (static_cast<float>(lines.size()) * leading()) - px(2) + (2 * inset.y));
  ImGui::GetWindowDrawList()->AddRectFilled(at, at + size, faded(toneColour(tone), 0.13F), px(6));
  drawLine(at + ImVec2(px(9), inset.y), icon(toneIcon(tone)), toneColour(tone));
  drawLines(at + inset, lines, palette().text);
  ImGui::Dummy(size);
  noteShown(content);
}

void tooltip(std::string_view content) {
  if (!ImGui::BeginItemTooltip()) return;
  paragraph(content, palette().text);
  ImGui::EndTooltip();
}

}  // namespace courselab::gui
