#pragma once

#include <optional>

#include "core/course/layout.hpp"

namespace courselab {

/// A segment's draws by role.
struct RoleValues {
  std::array<double, drawRoleNames.size() + 1> values{};

  double& operator[](DrawRole role) { return values[static_cast<std::size_t>(role)]; }
  double operator[](DrawRole role) const { return values[static_cast<std::size_t>(role)]; }
};

struct SegmentShape {
  /// Whether the roll asked for a hole. Its size may still be zero.
  bool holeRolled = false;
  double gap = 0;
  Box ground;
  std::optional<Box> wall;

  bool uses(DrawRole role) const;
};

/// One segment from its draws, beginning at `x` after ground at height `top`.
SegmentShape shapeSegment(const Terrain& terrain, const Stage& stage, double x, double top, const RoleValues& draws);

/// The terrain of the rules' own table, with that day's patches.
Layout layOutTable(const Rules& rules, Seed seed);

}  // namespace courselab
