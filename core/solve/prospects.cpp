#include "core/solve/prospects.hpp"

#include <optional>

namespace courselab {
namespace {

/// Works backwards from a tick: a ground is good up to its last take-off with a flight to good ground.
class BackwardPass {
 public:
  BackwardPass(Flights& flights, Tick alive)
      : flights_(flights),
        relief_(flights.relief()),
        longest_(relief_.longestFlight(relief_.physics().airJumps)),
        earliestGood_(alive),
        found_{alive, std::vector<Tick>(relief_.grounds().size(), -1), GroundSet(relief_)} {}

  /// Whether the start is good. `known` is a successful pass for an earlier tick.
  bool run(const std::optional<Prospects>& known) {
    Tick firstDifference = known ? known->alive : 0;
    std::span rest = relief_.groundsIn(0, found_.alive);
    flights_.spend(relief_.grounds().size(), found_.alive);
    while (!rest.empty() && earliestGood_ - rest.back().last <= longest_) {
      // No flight from here on back reaches ground on which the two passes differ.
      if (rest.back().last + longest_ < firstDifference) return adopt(rest, *known);
      const std::span abreast = rest.last(rest.back().levels);
      rest = rest.first(rest.size() - abreast.size());
      // A flight can lead from one level to another and back.
      for (bool grew = true; std::exchange(grew, false);) {
        for (const Ground& ground : abreast) grew |= extend(ground) && abreast.size() > 1;
      }
      for (const Ground& ground : abreast) {
        const std::size_t index = relief_.indexOf(ground);
        if (known && known->lastGood[index] != found_.lastGood[index]) {
          firstDifference = std::min(firstDifference, ground.first);
        }
      }
    }
    return found_.lastGood.front() >= 0;
  }

  Tick earliestGood() const { return earliestGood_; }
  Prospects take() { return std::move(found_); }

 private:
  bool adopt(std::span<const Ground> grounds, const Prospects& known) {
    for (const Ground& ground : grounds) mark(ground, known.lastGood[relief_.indexOf(ground)]);
    return true;
  }

  bool mark(const Ground& ground, Tick last) {
    Tick& lastGood = found_.lastGood[relief_.indexOf(ground)];
    if (last <= lastGood) return false;
    lastGood = last;
    found_.good.insert(ground, ground.first, last);
    earliestGood_ = std::min(earliestGood_, ground.first);
    return true;
  }

  bool extend(const Ground& ground) { return mark(ground, lastTakeOff(ground)); }

  Tick lastTakeOff(const Ground& ground) {
    if (ground.last >= found_.alive) return found_.alive;
    const Physics& physics = relief_.physics();
    // A drop off a wall is the shortest flight to try.
    const double nextFloor = relief_.floors()[ground.last + 1];
    const bool drops = nextFloor > physics.killY && nextFloor <= ground.height + physics.stepUp;
    if (drops && flights_.winners(runningOff(ground, 0), found_.goal()) != 0) return ground.last;
    Tick first = std::max(ground.first, found_.lastGood[relief_.indexOf(ground)] + 1);
    if (ground.levels == 1) first = std::max(first, ground.last - longest_);
    Tick takeOff = -1;
    for (Tick last = ground.last; takeOff < 0 && last >= first; last -= laneCount) {
      const Flock flock = jumpingOff(ground, first, last, physics, physics.airJumps);
      if (const int lane = flights_.lastWinner(flock, found_.goal()); lane >= 0) takeOff = flock.tick + lane;
    }
    const bool walled = ground.height < nextFloor - physics.stepUp;
    if (takeOff == ground.last || walled) return takeOff;
    return flights_.lastWinner(runningOff(ground, physics.airJumps), found_.goal()) < 0 ? takeOff : ground.last;
  }

  Flights& flights_;
  const Relief& relief_;
  Tick longest_;
  Tick earliestGood_;
  Prospects found_;
};

}  // namespace

Prospects bestProspects(Flights& flights) {
  std::optional<Prospects> best;
  Tick tooLate = flights.relief().pace().finish() + 1;
  Tick stride = 8;
  for (Tick tick = tooLate - 1; !best || best->alive + 1 < tooLate;) {
    BackwardPass pass(flights, tick);
    const bool survives = pass.run(best);
    if (survives) {
      best = pass.take();
    } else {
      tooLate = tick;
    }
    if (best) {
      tick = best->alive + std::min(stride *= 2, (tooLate - best->alive) / 2);
      stride = std::min(stride, tooLate);
    } else {
      // A pass that fails dies out just behind what blocks it.
      tick = std::max(0, pass.earliestGood() - (pass.earliestGood() == tick ? std::exchange(stride, stride * 2) : 1));
    }
  }
  return std::move(*best);
}

}  // namespace courselab
