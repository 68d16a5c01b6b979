#pragma once

#include "core/solve/flights.hpp"

namespace courselab {

/// The ground from which a runner can stay alive to one tick. Running on is always allowed, so on each ground that
/// is all ticks up to a last one.
struct Prospects {
  Tick alive = 0;
  /// For each ground, the last such tick, or −1.
  std::vector<Tick> lastGood;
  GroundSet good;

  Goal goal(Tick from = 0) const { return {&good, from, alive}; }
};

/// The prospects for the latest tick to which a runner can stay alive from the start.
Prospects bestProspects(Flights& flights);

}  // namespace courselab
