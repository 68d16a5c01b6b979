#pragma once

#include "core/solve/flock.hpp"

namespace courselab {

/// Rules out last arcs without flying them. The heights of an arc lie on a parabola, so a square root tells, to within
/// a tick, when it comes down to each ground ahead and how far behind a wall that is.
class LastArcFilter {
 public:
  explicit LastArcFilter(const Relief& relief);

  /// Prepares for the arcs that can branch from `start`, and returns false when no part of the goal is in their range.
  /// Near hazards, floating boxes and the goal's last tick, the filter rules out nothing.
  bool aim(const Flock& start, const Goal& goal);

  /// Those lanes of a flock without air jumps that might land on the goal.
  Lanes hopefulLanes(const Flock& flock) const;

 private:
  /// The ticks of one ground that span its part of the goal.
  struct Target {
    Tick first;
    Tick last;
    double height;
    /// An arc that peaks between these heights cannot clear the wall before the ground and come down in time.
    Range tooSlow;
  };

  struct Step {
    Tick tick;
    double height;
  };

  Range tooSlowPeaks(const Ground& ground, Tick last) const;
  /// How much higher the arc could be lifted by stepping up while it rises.
  double liftsAhead(const Flock& flock, double ticksToPeak) const;

  const Relief* relief_;
  /// How much of its climb a runner loses in each tick.
  double pull_;
  /// Null when the filter does not apply.
  const TickSet* wanted_ = nullptr;
  std::vector<Target> targets_;
  std::vector<Step> steps_;
};

}  // namespace courselab
