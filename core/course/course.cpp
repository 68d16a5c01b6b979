#include "core/course/course.hpp"

#include <algorithm>

#include "core/course/table_terrain.hpp"

namespace courselab {

std::optional<std::size_t> Course::segmentAt(double x) const {
  const auto found = std::ranges::upper_bound(segments, x, {}, &Segment::end);
  if (found == segments.end() || x < found->start) return std::nullopt;
  return found - segments.begin();
}

CoursePtr makeCourse(const GamePtr& game, Seed seed) {
  const Rules& rules = game->rules();
  Course course{game->code() ? game->code()->layOut(rules, seed) : layOutTable(rules, seed), game, seed};
  for (std::uint32_t box = 0; box < course.boxes.size(); ++box) {
    if (course.boxes[box].kind != BoxKind::Decor) course.obstacles.push_back(box);
  }
  const auto leftEdge = [&](std::uint32_t box) { return course.boxes[box].x0; };
  if (!std::ranges::is_sorted(course.obstacles, {}, leftEdge)) std::ranges::stable_sort(course.obstacles, {}, leftEdge);
  return std::make_shared<const Course>(std::move(course));
}

}  // namespace courselab
