#pragma once

#include "core/trace/diff.hpp"

namespace courselab {

/// The course that a device saw, for drawing. A box that stands on another begins at its top.
struct TracedTerrain {
  std::vector<Box> boxes;
  /// The trace has no boxes, and these are what the rules' table makes of its draws.
  bool rebuilt = false;
};

/// Empty when the trace has no boxes and the game is a script.
TracedTerrain terrainOf(const Trace& trace, std::size_t attempt, const Game& game);

/// Where on the course a difference is, if the traces tell.
std::optional<double> distanceOfDifference(const TraceDiff& diff, const Difference& difference,
                                           const TracedTerrain& terrain, const Course& course);

}  // namespace courselab
