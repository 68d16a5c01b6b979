#include "app/gui/view/series.hpp"

#include <algorithm>

namespace courselab::gui {
namespace {

constexpr std::size_t blockSize = 64;

Range joined(Range a, Range b) {
  return {std::min(a.low, b.low), std::max(a.high, b.high)};
}

}  // namespace

void Series::add(double distance, double value) {
  if (size() % blockSize == 0) blocks_.push_back({value, value});
  blocks_.back() = joined(blocks_.back(), {value, value});
  // A game's own physics may move backwards, and the search needs order.
  distances_.push_back(distances_.empty() ? distance : std::max(distance, distances_.back()));
  values_.push_back(static_cast<float>(value));
}

Range Series::extremes(std::size_t first, std::size_t end) const {
  if (first == end) return {};
  Range range{values_[first], values_[first]};
  while (first < end) {
    const bool wholeBlock = first % blockSize == 0 && first + blockSize <= end;
    range = joined(range, wholeBlock ? blocks_[first / blockSize] : Range{values_[first], values_[first]});
    first += wholeBlock ? blockSize : 1;
  }
  return range;
}

void Series::eachPixel(const Strip& strip, std::size_t count,
                       const std::function<void(std::size_t, std::size_t)>& visit) const {
  const auto begin = distances_.begin();
  const auto end = begin + static_cast<std::ptrdiff_t>(std::min(count, size()));
  auto first = std::lower_bound(begin, end, strip.x.low);
  if (first != begin) --first;
  while (first != end) {
    const auto next = std::upper_bound(first + 1, end, *first + (strip.metresPerPixel() * px(1)));
    visit(first - begin, next - begin - 1);
    if (*first > strip.x.high) break;
    first = next;
  }
}

void Series::drawLine(const Strip& strip, ImU32 colour, std::size_t count, float thickness) const {
  eachPixel(strip, count, [&](std::size_t first, std::size_t last) {
    strip.list->PathLineTo(strip.at(distances_[last], values_[last]));
    if (last > first + 1) strip.fill({distances_[first], distances_[first]}, extremes(first, last + 1), colour);
  });
  strip.list->PathStroke(colour, 0, px(thickness));
}

void Series::drawBars(const Strip& strip, const std::function<ImU32(double)>& colourOf) const {
  eachPixel(strip, size(), [&](std::size_t first, std::size_t last) {
    const double worst = extremes(first, last + 1).high;
    const double from = first == 0 ? 0 : distances_[first - 1];
    const double gap = distances_[last] - from > strip.metresPerPixel() * px(5) ? strip.metresPerPixel() : 0;
    strip.fill({from + gap, distances_[last]}, {0, worst}, colourOf(worst));
  });
}

}  // namespace courselab::gui
