#pragma once

#include "core/solve/last_arcs.hpp"

namespace courselab {

/// Frames that the solver may simulate, and arcs that it may judge, for one day at one rate. A stand-in day at 60 Hz
/// takes under a million.
inline constexpr std::uint64_t maxSolverSteps = 600'000'000;

/// Jumps from each of the ticks `first` to `last` of a ground, or from the last 64 of them.
Flock jumpingOff(const Ground& ground, Tick first, Tick last, const Physics& physics, int airJumps);

/// Leaves the end of a ground without a press.
Flock runningOff(const Ground& ground, int airJumps);

/// Tries every timing of a flock's air jumps, depth first, leaving out only what is proved hopeless.
/// Throws an Error when all searches together pass `maxSolverSteps`.
class Flights {
 public:
  explicit Flights(const Relief& relief) : relief_(&relief), lastArcs_(relief) {}

  const Relief& relief() const { return *relief_; }

  /// The lanes that can meet the goal.
  Lanes winners(const Flock& flock, const Goal& goal);

  /// The last lane that can meet the goal, or −1.
  int lastWinner(Flock flock, const Goal& goal);

  /// Takes out of `unreached` every tick that the flock can land on, and the rest of that ground.
  void strikeOut(const Flock& flock, GroundSet& unreached, Tick alive);

  /// Counts work done outside a search.
  void spend(std::uint64_t steps, Tick near);

 private:
  enum class Wanted { EachLane, LastLane, EachLanding };

  Lanes search(Flock start, const Goal& goal, Wanted wanted);
  void closeByHighestFlights(Flock group);
  void explore(Flock flock);
  void judgeFan();
  void follow(Flock flock, Fan* branches);
  void settle(Flock& flock, const Touch& touch);
  void land(int lane, Tick tick, double height);
  void win(Lanes lanes);
  Flock afterAirJump(const Flock& flock) const;

  const Relief* relief_;
  LastArcs lastArcs_;
  std::uint64_t steps_ = 0;

  Goal goal_;
  Wanted wanted_ = Wanted::EachLane;
  GroundSet* unreached_ = nullptr;
  /// Whether `lastArcs_` applies, so that last arcs need not be flown.
  bool judging_ = false;
  Lanes open_ = 0;
  Lanes won_ = 0;
  std::vector<Flock> pending_;
  Fan fan_;
};

}  // namespace courselab
