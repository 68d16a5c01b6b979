#pragma once

#include "core/solve/relief.hpp"

namespace courselab {

/// Runners who fly the same arc one tick apart: lane `n` is at `tick + n`. They share every height to the bit, so
/// one comparison of vectors tests many of them against the course.
struct Flock {
  double y = 0;
  double vy = 0;
  Tick tick = 0;
  int airJumpsLeft = 0;
  Lanes lanes = 1;
};

/// Arcs that start with the same speed, one tick after another: the timings of a flock's air jump.
struct Fan {
  double vy = 0;
  Tick tick = 0;
  std::vector<double> heights;
  std::vector<Lanes> lanes;

  void restart(double speed, Tick firstTick) {
    vy = speed;
    tick = firstTick;
    heights.clear();
    lanes.clear();
  }

  void add(double y, Lanes flying) {
    heights.push_back(y);
    lanes.push_back(flying);
  }

  Flock arc(std::size_t index, int airJumpsLeft) const {
    return {heights[index], vy, tick + static_cast<Tick>(index), airJumpsLeft, lanes[index]};
  }
};

/// What a flight is for: to land on `ground` at `from` or later, or else to be alive at the tick `alive`.
/// The ticks that it takes on any one ground are consecutive.
struct Goal {
  const GroundSet* ground = nullptr;
  Tick from = 0;
  Tick alive = 0;

  bool takesLanding(const Relief& relief, Tick tick, double height) const {
    return tick >= from && ground->contains(relief.levels() == 1 ? 0 : relief.groundAt(tick, height).level, tick);
  }
};

struct Touch {
  Lanes lanes = 0;
  /// The height a tick earlier.
  double before = 0;
};

/// Flies on without a press, at least one tick and at most to `until`, dropping the lanes that crash or land outside
/// the goal. Stops early when the flock is lost or some lanes touch a box with another result, and returns those.
/// Adds each tick to `branches` unless that is null.
Touch coast(Flock& flock, const Relief& relief, const Goal& goal, Tick until, Fan* branches);

/// The lanes that the greatest and least heights possible at each tick do not rule out. Adds the ticks tried to `work`.
Lanes hopefulLanes(const Flock& flock, const Relief& relief, const Goal& goal, std::uint64_t& work);

}  // namespace courselab
