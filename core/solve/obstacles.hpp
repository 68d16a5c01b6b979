#pragma once

#include "core/course/course.hpp"
#include "core/solve/pace.hpp"
#include "core/text/message.hpp"

namespace courselab {

enum class ObstacleKind : std::uint8_t { Hole, Wall, Hazard };

constexpr std::string_view obstacleName(ObstacleKind kind) {
  return std::array<std::string_view, 3>{"hole", "wall", "hazard"}[static_cast<std::size_t>(kind)];
}

/// A place where running on may not do. A course has the same obstacles at every frame rate.
struct Obstacle {
  ObstacleKind kind = ObstacleKind::Hole;
  /// −1 for a script's box that belongs to no segment.
  std::int32_t segment = -1;
  /// Into `Course::boxes`: the wall, the hazard or the ground behind the hole. −1 for a hole that never ends.
  std::int32_t box = -1;
  double x0 = 0;
  double x1 = 0;
  /// How much higher the box's top is than the ground before it.
  double rise = 0;

  double width() const { return x1 - x0; }
  bool operator==(const Obstacle&) const = default;
};

/// Every stretch without a solid box, every solid box too high to step onto, and every hazard, in order of `x0`.
std::vector<Obstacle> findObstacles(const Course& course);

/// The first tick at which a runner is over the hole or level with the box.
Tick arrivalAt(const Obstacle& obstacle, const Pace& pace, const Physics& physics);

/// "a hole 14.2 m wide and 1.9 m up"
Message describe(const Obstacle& obstacle);

}  // namespace courselab
