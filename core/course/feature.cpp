#include "core/course/feature.hpp"

#include "core/course/draw_story.hpp"

namespace courselab {
namespace {

std::optional<std::size_t> sizingDraw(const Course& course, std::size_t segment, DrawRole role) {
  const Segment& whole = course.segments[segment];
  if (const auto draw = drawWithRole(course, segment, role)) return draw;
  return whole.drawCount > 0 ? std::optional<std::size_t>(whole.firstDraw) : std::nullopt;
}

}  // namespace

Feature featureOfBox(const Course& course, std::size_t box) {
  const Box& found = course.boxes[box];
  if (found.segment < 0) return {.box = box};
  const auto segment = static_cast<std::size_t>(found.segment);
  return {segment, box,
          sizingDraw(course, segment, found.role == BoxRole::Wall ? DrawRole::WallHeight : DrawRole::Length)};
}

std::optional<Feature> featureAt(const Course& course, double x, double y, double slack) {
  // The narrowest box wins, since walls and props stand on wide ground. Next best is whatever lies below.
  const Box* hit = nullptr;
  const Box* below = nullptr;
  for (const Box& box : course.boxes) {
    const double width = box.x1 - box.x0;
    const double reach = box.role == BoxRole::Wall || width < 2 * slack ? slack : 0;
    if (x < box.x0 - reach || x > box.x1 + reach || y < box.bottom - reach) continue;
    const bool underWall = box.role == BoxRole::Wall && y < (&box - 1)->top - slack;
    if (y > box.top + slack) {
      if (below == nullptr || box.top > below->top) below = &box;
    } else if (!underWall && (hit == nullptr || width < hit->x1 - hit->x0)) {
      hit = &box;
    }
  }
  if (hit == nullptr) hit = below;
  if (hit != nullptr) return featureOfBox(course, static_cast<std::size_t>(hit - course.boxes.data()));
  const auto segment = course.segmentAt(x);
  if (!segment) return std::nullopt;
  return Feature{.segment = segment, .draw = sizingDraw(course, *segment, DrawRole::GapSize)};
}

Feature featureOfDraw(const Course& course, std::size_t draw) {
  using enum DrawRole;
  const Draw& taken = course.draws[draw];
  if (taken.segment < 0) return {.draw = draw};
  Feature feature{.segment = static_cast<std::size_t>(taken.segment), .draw = draw};
  const Segment& segment = course.segments[*feature.segment];
  if (segment.boxCount == 0) return feature;
  const bool shapesHole =
      (taken.role == GapRoll || taken.role == GapSize) && course.boxes[segment.firstBox].x0 > segment.start;
  const bool shapesWall = taken.role == WallRoll || taken.role == WallAt || taken.role == WallHeight;
  if (!shapesHole) feature.box = segment.firstBox + (shapesWall ? segment.boxCount - 1 : 0);
  return feature;
}

Range extentOf(const Course& course, const Feature& feature) {
  if (feature.box) return {course.boxes[*feature.box].x0, course.boxes[*feature.box].x1};
  if (!feature.segment) return {};
  const Segment& segment = course.segments[*feature.segment];
  const bool holeFirst = segment.boxCount > 0 && course.boxes[segment.firstBox].x0 > segment.start;
  return {segment.start, holeFirst ? course.boxes[segment.firstBox].x0 : segment.end};
}

Message describeFeature(const Course& course, const Feature& feature) {
  const Range extent = extentOf(course, feature);
  const double width = extent.high - extent.low;
  if (!feature.box) return Message("feature.hole", width);
  const Box& box = course.boxes[*feature.box];
  if (box.role == BoxRole::Runway) return Message("feature.runway");
  if (box.role == BoxRole::Ground) return Message("feature.ground", width, box.top);
  if (box.role == BoxRole::Wall) return Message("feature.wall", box.top - (&box - 1)->top);
  if (box.label >= 0) return Message("feature.box", course.nameAt(box.label), width, box.top);
  constexpr std::array kinds = {"feature.solid", "feature.hazard", "feature.decor"};
  return Message("feature.box", Message(kinds[static_cast<std::size_t>(box.kind)]), width, box.top);
}

}  // namespace courselab
