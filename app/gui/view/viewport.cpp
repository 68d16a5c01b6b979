#include "app/gui/view/viewport.hpp"

#include <algorithm>

namespace courselab::gui {
namespace {

constexpr double closestSpan = 3;
constexpr double widestLegibleSpan = 300;

}  // namespace

void Viewport::show(Range range) {
  span = std::max(closestSpan, (range.high - range.low) * 1.04);
  from = range.lerp(0.5) - (span / 2);
  lift = 0;
}

void Viewport::showAround(double x) {
  if (span > 2 * usualSpan) span = usualSpan;
  from = x - (span / 2);
  lift = 0;
}

void Viewport::reveal(Range range) {
  if (span <= widestLegibleSpan && range.low >= from && range.high <= to()) return;
  showAround(range.lerp(0.5));
}

void Viewport::zoom(double x, double factor) {
  factor = std::max(factor, closestSpan / span);
  from = x - ((x - from) * factor);
  span *= factor;
}

void Viewport::keepWithin(double courseLength) {
  span = std::clamp(span, closestSpan, std::max(usualSpan, courseLength * 1.04));
  // Close up, there is room to centre on the start and on the finish.
  const double margin = std::max(std::min(span / 2, 40.0), span * 0.02);
  from = std::clamp(from, -margin, std::max(-margin, courseLength + margin - span));
}

}  // namespace courselab::gui
