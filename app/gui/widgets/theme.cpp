#include "app/gui/widgets/theme.hpp"

#include <imgui_internal.h>
#include <implot.h>

#include <array>
#include <cmath>

namespace courselab::gui {
namespace {

constexpr ImU32 rgb(unsigned hex) {
  return IM_COL32(hex >> 16, (hex >> 8) & 0xFF, hex & 0xFF, 0xFF);
}

constexpr Palette darkPalette{.background = rgb(0x101319),
                              .panel = rgb(0x191D26),
                              .raised = rgb(0x262C39),
                              .hover = rgb(0x333B4C),
                              .border = rgb(0x2C3341),
                              .text = rgb(0xE4E8F0),
                              .dim = rgb(0x97A1B5),
                              .onAccent = rgb(0x0B1220),
                              .accent = rgb(0x62A8FF),
                              .good = rgb(0x56CF94),
                              .warning = rgb(0xF2BC4E),
                              .bad = rgb(0xFF7479),
                              .sky = rgb(0x141B2A),
                              .ground = rgb(0x39445A),
                              .turf = rgb(0x8FA3C7),
                              .wall = rgb(0xE39A5B),
                              .runner = rgb(0x6FE3F0)};

constexpr Palette lightPalette{.background = rgb(0xE7EAF0),
                               .panel = rgb(0xFCFCFE),
                               .raised = rgb(0xE0E5EE),
                               .hover = rgb(0xCFD7E5),
                               .border = rgb(0xD0D6E1),
                               .text = rgb(0x1B2230),
                               .dim = rgb(0x5B667B),
                               .onAccent = rgb(0xFFFFFF),
                               .accent = rgb(0x1B66D2),
                               .good = rgb(0x127C4A),
                               .warning = rgb(0x9A6400),
                               .bad = rgb(0xC92F3A),
                               .sky = rgb(0xF0F5FD),
                               .ground = rgb(0xB3BED2),
                               .turf = rgb(0x55678A),
                               .wall = rgb(0xCC7127),
                               .runner = rgb(0x00808F)};

bool lightTheme = false;
float displayScale = 1;

void setColours(ImGuiStyle& style) {
  const Palette& p = palette();
  const auto set = [&](ImU32 colour, std::initializer_list<ImGuiCol> uses) {
    for (const ImGuiCol use : uses) style.Colors[use] = colourVector(colour);
  };
  set(p.text, {ImGuiCol_Text, ImGuiCol_InputTextCursor});
  set(p.dim, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
  set(p.background, {ImGuiCol_WindowBg, ImGuiCol_MenuBarBg});
  set(blend(p.panel, p.raised, lightTheme ? 0 : 0.45F), {ImGuiCol_PopupBg});
  set(p.panel, {ImGuiCol_TableHeaderBg});
  set(0, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_TableRowBg, ImGuiCol_BorderShadow, ImGuiCol_Tab});
  set(p.border, {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TableBorderStrong, ImGuiCol_TableBorderLight});
  set(p.raised, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_TabSelected, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive});
  set(p.hover, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_TabHovered,
                ImGuiCol_ScrollbarGrab, ImGuiCol_ScrollbarGrabHovered});
  set(faded(p.accent, 0.14F), {ImGuiCol_HeaderHovered});
  set(faded(p.accent, 0.26F), {ImGuiCol_Header, ImGuiCol_HeaderActive, ImGuiCol_ButtonActive});
  set(faded(p.accent, 0.4F), {ImGuiCol_TextSelectedBg});
  set(p.accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_SeparatorHovered,
                 ImGuiCol_SeparatorActive, ImGuiCol_PlotHistogram, ImGuiCol_TextLink, ImGuiCol_NavCursor,
                 ImGuiCol_DragDropTarget});
  set(faded(p.text, 0.025F), {ImGuiCol_TableRowBgAlt});
  set(faded(IM_COL32_BLACK, 0.45F), {ImGuiCol_ModalWindowDimBg});
}

void setPlotStyle() {
  ImPlotStyle& style = ImPlot::GetStyle();
  const Palette& p = palette();
  style.PlotPadding = {px(4), px(4)};
  style.LabelPadding = style.LegendInnerPadding = {px(5), px(4)};
  style.LegendPadding = {px(8), px(6)};
  style.PlotMinSize = {px(60), px(40)};
  style.LineWeight = px(1.75F);
  style.MarkerSize = px(3);
  style.PlotBorderSize = 0;
  style.MajorTickLen = style.MinorTickLen = {0, 0};
  style.MinorAlpha = 0;
  style.Colors[ImPlotCol_FrameBg] = colourVector(0);
  style.Colors[ImPlotCol_PlotBg] = colourVector(p.sky);
  style.Colors[ImPlotCol_AxisText] = colourVector(p.dim);
  style.Colors[ImPlotCol_AxisGrid] = colourVector(faded(p.dim, 0.16F));
  style.Colors[ImPlotCol_LegendBg] = colourVector(faded(p.panel, 0.85F));
}

}  // namespace

void applyTheme(bool light, float scale) {
  lightTheme = light;
  displayScale = scale;
  ImGuiStyle style;
  style.WindowPadding = {12, 10};
  style.FramePadding = {9, 5};
  style.ItemSpacing = {8, 6};
  style.ItemInnerSpacing = {6, 4};
  style.CellPadding = {6, 3};
  style.ScrollbarSize = 11;
  style.GrabMinSize = 10;
  style.FrameRounding = style.GrabRounding = style.TabRounding = 5;
  style.ChildRounding = style.PopupRounding = style.WindowRounding = style.ScrollbarRounding = 7;
  style.TabBarOverlineSize = 0;
  style.DisabledAlpha = 0.4F;
  style.ScaleAllSizes(scale);
  style.FontSizeBase = 17;
  style.FontScaleDpi = scale;
  style.HoverFlagsForTooltipMouse = ImGuiHoveredFlags_DelayShort | ImGuiHoveredFlags_AllowWhenDisabled;
  setColours(style);
  ImGui::GetStyle() = style;
  setPlotStyle();
}

const Palette& palette() {
  return lightTheme ? lightPalette : darkPalette;
}

ImU32 toneColour(Tone tone) {
  const Palette& p = palette();
  return std::array{p.dim, p.accent, p.good, p.warning, p.bad}[static_cast<std::size_t>(tone)];
}

const char* toneIcon(Tone tone) {
  return std::array{"circle-dashed", "info", "circle-check", "triangle-alert",
                    "octagon-x"}[static_cast<std::size_t>(tone)];
}

ImU32 stageColour(std::size_t stage) {
  const float hue = std::fmod(0.36F + (0.137F * static_cast<float>(stage)), 1.0F);
  return ImColor::HSV(hue, lightTheme ? 0.6F : 0.5F, lightTheme ? 0.72F : 0.85F);
}

ImU32 seriesColour(std::size_t index) {
  const float hue = std::fmod(0.8F + (0.382F * static_cast<float>(index)), 1.0F);
  return ImColor::HSV(hue, lightTheme ? 0.8F : 0.5F, lightTheme ? 0.68F : 1.0F);
}

ImU32 faded(ImU32 colour, float alpha) {
  const auto old = static_cast<float>(colour >> IM_COL32_A_SHIFT);
  return (colour & ~IM_COL32_A_MASK) | (static_cast<ImU32>(old * alpha) << IM_COL32_A_SHIFT);
}

ImU32 blend(ImU32 from, ImU32 to, float amount) {
  return ImGui::ColorConvertFloat4ToU32(ImLerp(colourVector(from), colourVector(to), amount));
}

ImVec4 colourVector(ImU32 colour) {
  return ImGui::ColorConvertU32ToFloat4(colour);
}

float px(float length) {
  return length * displayScale;
}

}  // namespace courselab::gui
