#pragma once

#include "core/solve/fix.hpp"

namespace courselab {

/// A draw that might ease an obstacle, and the values to try, from the least change to the most.
struct Easing {
  std::uint32_t segment;
  DrawRole role;
  double before;
  std::vector<int> hundredths;

  DayPatches applied(DayPatches patches, int hundredth) const {
    patches[segment][std::string(drawRoleNames[static_cast<std::size_t>(role)])] = hundredth / 100.0;
    return patches;
  }
};

/// Every way to ease the obstacles of a segment and the wall before them. Switching one off comes last.
std::vector<Easing> easingsAt(const Course& course, std::uint32_t blocked);

/// What it would do to `course` to patch that draw.
DrawChange changeOf(const Course& course, std::uint32_t segment, DrawRole role, double after);

}  // namespace courselab
