#include "core/solve/obstacles.hpp"

namespace courselab {
namespace {

/// The height at which a runner comes up to `box`: the highest of the boxes around that are not overhead.
std::optional<double> approachHeight(const Box& box, std::span<const Box* const> around) {
  std::optional<double> height;
  for (const Box* other : around) {
    const bool overhead = other->bottom > box.top;
    if (!overhead && (!height || other->top > *height)) height = other->top;
  }
  return height;
}

}  // namespace

std::vector<Obstacle> findObstacles(const Course& course) {
  const double stepUp = course.rules().physics.stepUp;
  std::vector<Obstacle> obstacles;
  obstacles.reserve(course.obstacles.size());
  std::vector<const Box*> around;
  Box farthest;
  for (const std::uint32_t index : course.obstacles) {
    const Box& box = course.boxes[index];
    std::erase_if(around, [&](const Box* other) { return other->x1 < box.x0; });
    const double rise = box.top - approachHeight(box, around).value_or(farthest.top);
    Obstacle obstacle{ObstacleKind::Hazard, box.segment, static_cast<std::int32_t>(index), box.x0, box.x1, rise};
    if (box.kind == BoxKind::Hazard) {
      obstacles.push_back(obstacle);
      continue;
    }
    if (box.x0 > farthest.x1) {
      obstacles.push_back({ObstacleKind::Hole, obstacle.segment, obstacle.box, farthest.x1, box.x0, rise});
    } else if (rise > stepUp && box.bottom <= box.top - rise && box.x1 > 0) {
      obstacle.kind = ObstacleKind::Wall;
      obstacles.push_back(obstacle);
    }
    around.push_back(&box);
    if (box.x1 > farthest.x1) farthest = box;
  }
  if (farthest.x1 < course.length())
    obstacles.push_back({.segment = farthest.segment, .x0 = farthest.x1, .x1 = course.length()});
  std::erase_if(obstacles,
                [&](const Obstacle& each) { return each.x0 > course.length() + course.rules().physics.halfWidth; });
  if (!std::ranges::is_sorted(obstacles, {}, &Obstacle::x0)) std::ranges::stable_sort(obstacles, {}, &Obstacle::x0);
  return obstacles;
}

Tick arrivalAt(const Obstacle& obstacle, const Pace& pace, const Physics& physics) {
  const double reach = physics.halfWidth;
  const bool hole = obstacle.kind == ObstacleKind::Hole;
  // The far side of a narrow hole can be met before the near side is left.
  const bool ledge = obstacle.rise > physics.stepUp;
  const Tick tick = pace.firstTick([&](double x) {
    return hole ? !(obstacle.x0 > x - reach) || (ledge && obstacle.x1 < x + reach) : obstacle.x0 < x + reach;
  });
  return std::max(tick, 1);
}

Message describe(const Obstacle& obstacle) {
  if (obstacle.kind == ObstacleKind::Hazard) return Message("solve.hazard", obstacle.width());
  if (obstacle.kind == ObstacleKind::Wall) return Message("solve.wall", obstacle.rise);
  if (obstacle.rise >= 0.05) return Message("solve.holeUp", obstacle.width(), obstacle.rise);
  if (obstacle.rise <= -0.05) return Message("solve.holeDown", obstacle.width(), -obstacle.rise);
  return Message("solve.hole", obstacle.width());
}

}  // namespace courselab
