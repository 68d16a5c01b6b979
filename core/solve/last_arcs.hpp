#pragma once

#include <cmath>

#include "core/solve/flock.hpp"

namespace courselab {

/// The heights of an arc after each frame, but for rounding. Times are in ticks from its start.
struct Parabola {
  double peakTime = 0;
  double climb = 0;
};

/// Judges last arcs without flying them. Square roots tell in which ticks an arc is over each ground ahead, and with
/// that which lanes clear the ground, land on it or crash into it.
struct LastArcs {
  explicit LastArcs(const Relief& over);

  /// Prepares for the arcs that can come of `start`, and takes out of it lanes that cannot come down on the goal.
  /// Returns false near hazards, floating boxes and the goal's last tick, where all arcs have to be flown.
  /// Unless `landings` is null, `judge` takes each landing and the rest of its ground out of it.
  bool aim(Flock& start, const Goal& goal, GroundSet* landings);

  /// Returns those of `open` that meet the goal on some arc. Leaves in the fan the lanes that have to be flown, because
  /// a step lifts them onto another arc that might meet it.
  Lanes judge(Fan& fan, Lanes open) const;

  Parabola parabola(double vy) const {
    const double peakTime = (vy * ticksPerSpeed) - 0.5;
    return {peakTime, peakTime * peakTime * (1 / fallRate)};
  }

  double fallTime(double depth) const { return std::sqrt(std::max(depth, 0.0) * fallRate); }

  /// The part of the goal on one ground.
  TickRun targetOn(const Ground& ground) const {
    return wanted->span(std::max(ground.first, targets.first), std::min(ground.last, targets.last()));
  }

  const Relief* relief;
  /// How long gravity takes to use up 1 m/s.
  double ticksPerSpeed;
  /// The square of the ticks that a fall of one metre from a peak takes.
  double fallRate;
  /// Far more than rounding can move the time at which a flight passes a height near its peak. Where it has
  /// been falling for `t` ticks, the square of this over `t` is as safe.
  double margin;

  const TickSet* wanted = nullptr;
  /// From the first to the last tick of the goal that is in range.
  TickRun targets;
  GroundSet* unreached = nullptr;

 private:
  void narrow(Flock& start);
};

}  // namespace courselab
