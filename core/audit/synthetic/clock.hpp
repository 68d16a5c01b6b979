#pragma once

#include <vector>

#include "core/audit/synthetic/dice.hpp"

namespace courselab {

/// A browser's display and timer.
struct SyntheticClock {
  double hz = 60;
  double timerStepMs = 0.1;
  double dropChance = 0;
  int tabSwitches = 0;
  /// From `slowFrom` seconds on, for `slowSeconds` of game time, frames last `slowMs`.
  double slowFrom = 0;
  double slowSeconds = 0;
  double slowMs = 0;
  /// Whether lengths are left as differences of timestamps, such as 16.700000000000728.
  bool unrounded = false;

  /// Any that an honest player may have, with a few seconds of stutter at times.
  static SyntheticClock honest(Dice& dice);

  /// Enough frames for this much game time.
  std::vector<double> frames(double gameSeconds, double capMs, Dice& dice) const;
};

}  // namespace courselab
