#include "core/course/draw_story.hpp"

#include <algorithm>

namespace courselab {
namespace {

Message resultOf(const Course& course, const Draw& draw) {
  using enum DrawRole;
  if (draw.role == Other) return draw.used ? Message() : Message("draw.neverRead");
  const auto segment = static_cast<std::size_t>(draw.segment);
  const SegmentShape shape = shapeSoFar(course, segment, course.segments[segment].drawCount);
  if (!draw.used) return Message(draw.role == GapSize || draw.role == Rise ? "draw.unusedNoHole" : "draw.unusedNoWall");
  switch (draw.role) {
    case Length:
      return Message("draw.length", shape.ground.x1 - shape.ground.x0);
    case GapRoll:
      return Message(shape.holeRolled ? "draw.hole" : "draw.noHole");
    case GapSize:
      return Message("draw.gapSize", shape.gap);
    case Rise:
      return Message("draw.rise", shape.ground.top - topBefore(course, segment), shape.ground.top);
    case WallRoll:
      return Message(shape.wall ? "draw.wall" : "draw.noWall");
    case WallAt:
      return Message("draw.wallAt", shape.wall->x0);
    default:
      return Message("draw.wallHeight", shape.wall->top - shape.ground.top);
  }
}

}  // namespace

std::optional<Range> rangeOf(DrawRole role, const Terrain& terrain, const Stage& stage) {
  switch (role) {
    case DrawRole::Length:
      return stage.length;
    case DrawRole::GapSize:
      return stage.gapSize;
    case DrawRole::Rise:
      return stage.rise;
    case DrawRole::WallAt:
      return terrain.wallAt;
    case DrawRole::WallHeight:
      return stage.wallHeight;
    default:
      return std::nullopt;
  }
}

DrawStory tellDraw(const Course& course, std::size_t draw) {
  const Draw& taken = course.draws[draw];
  DrawStory story{.result = resultOf(course, taken)};
  if (taken.role == DrawRole::Other) return story;
  const Stage& stage = course.rules().stages[course.segments[static_cast<std::size_t>(taken.segment)].stage];
  if (const auto range = rangeOf(taken.role, course.rules().terrain, stage)) {
    story.range =
        Message(taken.role == DrawRole::WallAt ? "draw.rangeShare" : "draw.rangeMetres", range->low, range->high);
  } else {
    story.range = Message("draw.chance", taken.role == DrawRole::GapRoll ? stage.gapChance : stage.wallChance);
  }
  return story;
}

std::optional<std::size_t> drawWithRole(const Course& course, std::size_t segment, DrawRole role) {
  for (const Draw& draw : course.drawsOf(course.segments[segment])) {
    if (draw.role == role) return &draw - course.draws.data();
  }
  return std::nullopt;
}

double topBefore(const Course& course, std::size_t segment) {
  return segment == 0 ? 0 : course.boxes[course.segments[segment - 1].firstBox].top;
}

SegmentShape shapeSoFar(const Course& course, std::size_t segment, std::size_t drawsTaken) {
  const Segment& whole = course.segments[segment];
  const std::span taken = course.drawsOf(whole).first(drawsTaken);
  Stage stage = course.rules().stages[whole.stage];
  if (!std::ranges::contains(taken, DrawRole::Rise, &Draw::role)) stage.rise = {};
  RoleValues values;
  values[DrawRole::GapRoll] = values[DrawRole::WallRoll] = 1;
  for (const Draw& draw : taken) values[draw.role] = draw.applied;
  return shapeSegment(course.rules().terrain, stage, whole.start, topBefore(course, segment), values);
}

}  // namespace courselab
