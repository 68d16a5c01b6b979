#pragma once

#include <vector>

#include "app/gui/view/strip.hpp"

namespace courselab::gui {

/// Values along the course, in order of distance. Zoomed out, each pixel shows its least and greatest, so that the
/// worst is never lost; drawing costs about the same for a thousand values as for millions.
class Series {
 public:
  void add(double distance, double value);
  std::size_t size() const { return distances_.size(); }

  /// The first `count` values, joined.
  void drawLine(const Strip& strip, ImU32 colour, std::size_t count = SIZE_MAX, float thickness = 1.5F) const;
  /// A bar from zero for each value, reaching back to the one before.
  void drawBars(const Strip& strip, const std::function<ImU32(double)>& colourOf) const;

 private:
  /// Calls `visit(first, last)` for each run of values that share a pixel.
  void eachPixel(const Strip& strip, std::size_t count,
                 const std::function<void(std::size_t, std::size_t)>& visit) const;
  Range extremes(std::size_t first, std::size_t end) const;

  std::vector<double> distances_;
  std::vector<float> values_;
  std::vector<Range> blocks_;
};

}  // namespace courselab::gui
