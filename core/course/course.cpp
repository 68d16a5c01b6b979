#include "core/course/course.hpp"

#include <algorithm>
#include <queue>

#include "core/course/table_terrain.hpp"
#include "core/rules/rules_check.hpp"
#include "core/text/error.hpp"

namespace courselab {
namespace {

/// For the table, the rules' own checks see to this.
void checkCrowding(const Course& course) {
  std::priority_queue<double, std::vector<double>, std::greater<>> ends;
  for (const std::uint32_t index : course.obstacles) {
    const Box& box = course.boxes[index];
    while (!ends.empty() && ends.top() + (2 * course.rules().physics.halfWidth) <= box.x0) ends.pop();
    ends.push(box.x1);
    if (ends.size() > maxBoxesLevel) throw Error("feature.crowded", box.x0, maxBoxesLevel);
  }
}

}  // namespace

std::optional<std::size_t> Course::segmentAt(double x) const {
  const auto found = std::ranges::upper_bound(segments, x, {}, &Segment::end);
  if (found == segments.end() || x < found->start) return std::nullopt;
  return found - segments.begin();
}

CoursePtr makeCourse(const GamePtr& game, Seed seed) {
  const Rules& rules = game->rules();
  Course course{game->code() ? game->code()->layOut(rules, seed) : layOutTable(rules, seed), game, seed};
  course.obstacles.reserve(course.boxes.size());
  for (std::uint32_t box = 0; box < course.boxes.size(); ++box) {
    if (course.boxes[box].kind != BoxKind::Decor) course.obstacles.push_back(box);
  }
  const auto leftEdge = [&](std::uint32_t box) { return course.boxes[box].x0; };
  if (!std::ranges::is_sorted(course.obstacles, {}, leftEdge)) std::ranges::stable_sort(course.obstacles, {}, leftEdge);
  if (game->code()) checkCrowding(course);
  return std::make_shared<const Course>(std::move(course));
}

}  // namespace courselab
