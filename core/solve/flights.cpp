#include "core/solve/flights.hpp"

#include <bit>

#include "core/solve/highest_flights.hpp"
#include "core/text/error.hpp"

namespace courselab {
namespace {

constexpr std::size_t maxPendingFlocks = 2'000'000;

/// Neighbouring timings of an air jump mostly end alike, so every few are tried before the rest.
constexpr std::size_t coarseTimings = 6;

/// The steps after which a search with several air jumps looks for a quicker answer.
constexpr std::uint64_t patience = 50'000;

int lastLane(Lanes lanes) {
  return std::bit_width(lanes) - 1;
}

}  // namespace

Flock jumpingOff(const Ground& ground, Tick first, Tick last, const Physics& physics, int airJumps) {
  first = std::max(first, last + 1 - laneCount);
  return {ground.height, physics.jump, first, airJumps, lanesBelow(last + 1 - first)};
}

Flock runningOff(const Ground& ground, int airJumps) {
  return {.y = ground.height, .tick = ground.last, .airJumpsLeft = airJumps};
}

Lanes Flights::winners(const Flock& flock, const Goal& goal) {
  return search(flock, goal, Wanted::EachLane);
}

int Flights::lastWinner(Flock flock, const Goal& goal) {
  // Few air jumps first: they are quick to try and leave few lanes open.
  const int most = flock.airJumpsLeft;
  int last = -1;
  for (flock.airJumpsLeft = 0; flock.airJumpsLeft <= most && flock.lanes != 0; ++flock.airJumpsLeft) {
    last = std::max(last, lastLane(search(flock, goal, Wanted::LastLane)));
    flock.lanes &= ~lanesBelow(last + 1);
  }
  return last;
}

void Flights::strikeOut(const Flock& flock, GroundSet& unreached, Tick alive) {
  unreached_ = &unreached;
  search(flock, {.ground = &unreached, .alive = alive}, Wanted::EachLanding);
}

void Flights::spend(std::uint64_t steps, Tick near) {
  steps_ += steps;
  if (steps_ > maxSolverSteps || pending_.size() > maxPendingFlocks) {
    const Pace& pace = relief_->pace();
    throw Error("solve.tooHard", pace.x(std::min(near, pace.finish())), pace.hz());
  }
}

Lanes Flights::search(Flock start, const Goal& goal, Wanted wanted) {
  goal_ = goal;
  wanted_ = wanted;
  open_ = start.lanes;
  won_ = 0;
  const Lanes early = lanesBelow(goal.alive - start.tick);
  win(start.lanes & ~early);
  open_ &= early;
  judging_ = lastArcs_.aim(start, goal, wanted == Wanted::EachLanding ? unreached_ : nullptr);
  open_ &= start.lanes;
  pending_.clear();
  // The flight without an air jump is quick to judge, and leaves fewer lanes to the others.
  if (judging_ && wanted == Wanted::EachLane && start.airJumpsLeft > 0) {
    explore({start.y, start.vy, start.tick, 0, start.lanes});
  }
  explore(start);
  std::uint64_t patienceEnds = start.airJumpsLeft > 1 ? steps_ + patience : maxSolverSteps + 1;
  while (!pending_.empty() && open_ != 0) {
    if (steps_ > patienceEnds) {
      patienceEnds = maxSolverSteps + 1;
      closeByHighestFlights(start);
    }
    const Flock flock = pending_.back();
    pending_.pop_back();
    explore(flock);
  }
  return won_;
}

/// Lanes fail together at the cost of one, so they are judged in ever smaller groups.
void Flights::closeByHighestFlights(Flock group) {
  group.lanes &= open_;
  if (group.lanes == 0) return;
  const std::optional<bool> wins = judgeByHighestFlights(*this, group, goal_);
  if (wins == false) {
    open_ &= ~group.lanes;
  } else if (!std::has_single_bit(group.lanes)) {
    const Lanes earlier = lanesBelow((std::countr_zero(group.lanes) + std::bit_width(group.lanes)) / 2);
    for (const Lanes half : {~earlier, earlier})
      closeByHighestFlights({group.y, group.vy, group.tick, group.airJumpsLeft, group.lanes & half});
  } else if (wins == true) {
    win(group.lanes);
  }
}

/// Takes one arc to its end, and judges the arcs that branch from it or leaves them pending.
void Flights::explore(Flock flock) {
  flock.lanes &= open_;
  if (flock.lanes == 0) return;
  if (flock.airJumpsLeft == 0) {
    if (!judging_) return follow(flock, nullptr);
    fan_.restart(flock.vy, flock.tick);
    fan_.add(flock.y, flock.lanes);
    return judgeFan();
  }
  const bool judged = judging_ && flock.airJumpsLeft == 1;
  if (!judged && wanted_ != Wanted::EachLanding) flock.lanes = hopefulLanes(flock, *relief_, goal_, steps_);
  fan_.restart(relief_->physics().airJump, flock.tick + 1);
  follow(flock, &fan_);
  if (judged) return judgeFan();
  for (const bool coarse : {false, true}) {
    for (std::size_t timing = 0; timing < fan_.lanes.size(); ++timing) {
      if (((timing + 1) % coarseTimings == 0) == coarse) pending_.push_back(fan_.arc(timing, flock.airJumpsLeft - 1));
    }
  }
}

void Flights::judgeFan() {
  win(lastArcs_.judge(fan_, open_));
  spend(fan_.lanes.size() + 8, fan_.tick);
  for (std::size_t index = 0; index < fan_.lanes.size() && open_ != 0; ++index) {
    fan_.lanes[index] &= open_;
    if (fan_.lanes[index] != 0) follow(fan_.arc(index, 0), nullptr);
  }
}

/// Flies one arc to its end, frame by frame.
void Flights::follow(Flock flock, Fan* branches) {
  const Tick start = flock.tick;
  while (flock.lanes != 0) {
    const Tick from = flock.tick;
    settle(flock, coast(flock, *relief_, goal_, goal_.alive - lastLane(flock.lanes), branches));
    if (flock.y < relief_->physics().killY) flock.lanes = 0;
    win(flock.lanes & ~lanesBelow(goal_.alive - flock.tick));
    flock.lanes &= open_ & lanesBelow(goal_.alive - flock.tick);
    if (branches != nullptr) branches->lanes.back() = flock.lanes;
    spend(static_cast<std::uint64_t>(flock.tick - from) + 2, start);
  }
}

/// Plays the end of the frame for each lane that touched a box. Those that it moves or stops leave the flock.
void Flights::settle(Flock& flock, const Touch& touch) {
  for (Lanes rest = touch.lanes; rest != 0; rest &= rest - 1) {
    const int lane = std::countr_zero(rest);
    const Lanes bit = Lanes{1} << lane;
    Runner runner{.y = flock.y, .vy = flock.vy, .grounded = false};
    relief_->meet(runner, touch.before, flock.tick + lane);
    ++steps_;
    if (!runner.ended() && !runner.grounded && runner.y == flock.y) continue;
    flock.lanes &= ~bit;
    if (runner.ended()) continue;
    if (runner.grounded) {
      land(lane, flock.tick + lane, runner.y);
    } else if (flock.tick + lane >= goal_.alive) {
      win(bit);
    } else {
      const Flock lifted{runner.y, runner.vy, flock.tick, flock.airJumpsLeft, bit};
      if (lifted.airJumpsLeft > 0) pending_.push_back(afterAirJump(lifted));
      pending_.push_back(lifted);
    }
  }
}

void Flights::land(int lane, Tick tick, double height) {
  if (!goal_.takesLanding(*relief_, tick, height)) return;
  if (wanted_ == Wanted::EachLanding) {
    const Ground& ground = relief_->groundAt(tick, height);
    unreached_->erase(ground, tick, ground.last);
  }
  win(Lanes{1} << lane);
}

void Flights::win(Lanes lanes) {
  if (lanes == 0) return;
  won_ |= lanes;
  if (wanted_ == Wanted::EachLane) open_ &= ~lanes;
  if (wanted_ == Wanted::LastLane) open_ &= ~lanesBelow(lastLane(lanes) + 1);
}

Flock Flights::afterAirJump(const Flock& flock) const {
  return {flock.y, relief_->physics().airJump, flock.tick, flock.airJumpsLeft - 1, flock.lanes};
}

}  // namespace courselab
