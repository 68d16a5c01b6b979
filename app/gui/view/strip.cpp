#include "app/gui/view/strip.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "app/gui/widgets/landmarks.hpp"

namespace courselab::gui {
namespace {

/// Far off the screen, floats lose the precision that drawing needs.
float nearScreen(double pixel) {
  return static_cast<float>(std::clamp(pixel, -30'000.0, 30'000.0));
}

}  // namespace

float Strip::pixelX(double distance) const {
  return nearScreen(min.x + ((distance - x.low) / metresPerPixel()));
}

float Strip::pixelY(double value) const {
  return nearScreen(max.y - ((value - y.low) / (y.high - y.low) * height()));
}

void Strip::fill(Range across, Range up, ImU32 colour) const {
  const ImVec2 topLeft = at(across.low, up.high);
  list->AddRectFilled(topLeft, ImMax(at(across.high, up.low), topLeft + ImVec2(px(1), px(1))), colour);
}

void Strip::outline(Range across, Range up, ImU32 colour, float thickness) const {
  list->AddRect(at(across.low, up.high), at(across.high, up.low), colour, 0, 0, px(thickness));
}

void Strip::upright(double distance, ImU32 colour, float thickness) const {
  const float left = std::round(pixelX(distance) - (px(thickness) / 2));
  list->AddRectFilled({left, min.y}, {left + std::max(1.0F, px(thickness)), max.y}, colour);
}

void Strip::level(double value, ImU32 colour, std::string_view caption) const {
  const float top = std::round(pixelY(value));
  for (int dash = 0; px(9) * static_cast<float>(dash) < width(); ++dash) {
    const ImVec2 start(min.x + (px(9) * static_cast<float>(dash)), top);
    list->AddRectFilled(start, start + ImVec2(px(5), px(1)), colour);
  }
  if (!caption.empty()) tag({max.x, top}, caption, colour, {1, 0.5F});
}

void Strip::curve(const std::function<double(double)>& value, ImU32 colour) const {
  const int steps = std::max(1, static_cast<int>(width() / px(3)));
  for (int step = 0; step <= steps; ++step) {
    const double distance = x.lerp(static_cast<double>(step) / steps);
    list->PathLineTo(at(distance, value(distance)));
  }
  list->PathStroke(colour, 0, px(1.75F));
}

void Strip::caption(ImVec2 point, std::string_view content, ImU32 colour, ImVec2 align) const {
  if (content.empty()) return;
  const UseFace small(Face::Small);
  const ImVec2 size(textWidth(content), ImGui::GetFontSize());
  list->AddText(point - (size * align), colour, content.data(), content.data() + content.size());
  noteShown(content);
}

void Strip::tag(ImVec2 point, std::string_view content, ImU32 colour, ImVec2 align) const {
  const UseFace small(Face::Small);
  const ImVec2 padding(px(5), px(1));
  const ImVec2 size = ImVec2(textWidth(content), ImGui::GetFontSize()) + (padding * 2);
  const ImVec2 corner = ImMax(min, ImMin(point - (size * align), max - size));
  list->AddRectFilled(corner, corner + size, faded(palette().panel, 0.88F), px(4));
  caption(corner + padding, content, colour);
}

std::string distanceText(double metres) {
  const bool roundKilometres = std::abs(metres) >= 1000 && std::fmod(metres, 100) == 0;
  return roundKilometres ? fmt::format("{:g} km", metres / 1000) : fmt::format("{:.8g} m", metres + 0.0);
}

}  // namespace courselab::gui
