#pragma once

#include <memory>
#include <optional>

#include "core/course/game.hpp"

namespace courselab {

/// One seed's course under one game.
struct Course : Layout {
  GamePtr game;
  Seed seed = 0;
  /// The boxes that a runner can touch, as indexes in order of `x0`.
  std::vector<std::uint32_t> obstacles;

  const Rules& rules() const { return game->rules(); }
  const std::string& rulesId() const { return game->id(seed); }
  double length() const { return rules().limits.maxDistance; }

  /// Nothing on the runway and past the last segment.
  std::optional<std::size_t> segmentAt(double x) const;
};

using CoursePtr = std::shared_ptr<const Course>;

CoursePtr makeCourse(const GamePtr& game, Seed seed);

}  // namespace courselab
