#pragma once

#include <optional>

#include "core/rules/rules.hpp"

namespace courselab::gui {

/// The stretch of course in sight, in metres, which the canvas and all lanes share.
struct Viewport {
  static constexpr double usualSpan = 80;

  double from = -6;
  double span = usualSpan;
  /// How far the user has dragged the canvas up or down, when zoomed in too far to show every height.
  double lift = 0;

  double to() const { return from + span; }
  double centre() const { return from + (span / 2); }

  void show(Range range);
  /// Centres on `x`, close enough to make out a wall.
  void showAround(double x);
  /// The same, but it stays put when the range can already be made out.
  void reveal(Range range);
  /// `x` keeps its place on the screen.
  void zoom(double x, double factor);
  void keepWithin(double courseLength);
};

}  // namespace courselab::gui
