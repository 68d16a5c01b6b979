#pragma once

#include <functional>

#include "app/gui/widgets/text.hpp"
#include "core/rules/rules.hpp"

namespace courselab::gui {

/// A band of the window with distance along it: the overview, the canvas or a lane. Drawing is clipped to it.
struct Strip {
  ImDrawList* list = nullptr;
  ImVec2 min;
  ImVec2 max;
  Range x;
  /// From bottom to top. A lane sets its own.
  Range y{0, 1};

  float width() const { return max.x - min.x; }
  float height() const { return max.y - min.y; }
  double metresPerPixel() const { return (x.high - x.low) / width(); }
  bool shows(double from, double to) const { return to >= x.low && from <= x.high; }

  float pixelX(double distance) const;
  float pixelY(double value) const;
  ImVec2 at(double distance, double value) const { return {pixelX(distance), pixelY(value)}; }
  double distanceAt(float pixel) const { return x.lerp((pixel - min.x) / width()); }
  double valueAt(float pixel) const { return y.lerp((max.y - pixel) / height()); }

  /// At least a pixel wide.
  void fill(Range across, Range up, ImU32 colour) const;
  void outline(Range across, Range up, ImU32 colour, float thickness = 1.5F) const;
  void upright(double distance, ImU32 colour, float thickness = 1) const;
  /// Dashed, with its caption at the right.
  void level(double value, ImU32 colour, std::string_view caption = {}) const;
  void curve(const std::function<double(double)>& value, ImU32 colour) const;

  /// Small text. `align` is the share of its size that lies left of and above the point.
  void caption(ImVec2 point, std::string_view content, ImU32 colour, ImVec2 align = {0, 0}) const;
  /// The same on a plate, kept inside the strip.
  void tag(ImVec2 point, std::string_view content, ImU32 colour, ImVec2 align = {0.5F, 1}) const;
};

/// "950 m", "1.25 km"
std::string distanceText(double metres);

}  // namespace courselab::gui
