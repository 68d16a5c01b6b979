#include "app/gui/draws/draw_cursor.hpp"

#include <algorithm>

namespace courselab::gui {

const Draw* DrawCursor::draw() const {
  const auto& draws = session_.course()->draws;
  return index_ < draws.size() ? &draws[index_] : nullptr;
}

void DrawCursor::follow() {
  if (session_.selection && session_.selection->draw) index_ = *session_.selection->draw;
}

void DrawCursor::moveTo(std::uint64_t index) {
  index_ = std::min<std::uint64_t>(index, 1ULL << 53);
  if (draw() != nullptr) {
    session_.reveal(featureOfDraw(*session_.course(), index_));
  } else {
    session_.selection.reset();
  }
}

void DrawCursor::stepDraws(int by) {
  moveTo(std::max<std::int64_t>(0, static_cast<std::int64_t>(index_) + by));
}

void DrawCursor::stepSegments(int by) {
  const auto& segments = session_.course()->segments;
  const auto end = [](const Segment& segment) -> std::uint64_t { return segment.firstDraw + segment.drawCount; };
  if (by > 0) {
    const auto next = std::ranges::upper_bound(segments, index_ + 1, {}, end);
    if (next != segments.end()) moveTo(end(*next) - 1);
  } else {
    const auto here = std::ranges::upper_bound(segments, index_, {}, end);
    moveTo(here == segments.begin() ? 0 : std::max<std::uint64_t>(end(here[-1]), 1) - 1);
  }
}

}  // namespace courselab::gui
