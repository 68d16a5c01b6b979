#pragma once

#include "core/course/game.hpp"

namespace courselab {

/// What replacing one game by another does to play, and so to recordings.
struct Impact {
  bool everyDay = false;
  /// When not every day changes: those that do, in order.
  std::vector<Seed> days;
  /// The top-level parts of the rules file that differ, as it names them.
  std::vector<std::string> parts;

  bool changesPlay() const { return everyDay || !days.empty(); }
};

Impact impactOf(const Game& before, const Game& after);

}  // namespace courselab
