#pragma once

#include "core/solve/solve.hpp"

namespace courselab::test {

/// Every state that any presses give, frame by frame, through the same Stepper as a replay.
class Exhaustive {
 public:
  Exhaustive(const Course& course, double hz);

  bool finishable() const { return finishable_; }
  double reach() const { return reach_; }

  /// The frames in which a jump from the ground keeps the best reach and does not land before tick `arrival`.
  std::vector<Tick> takeOffs(Tick arrival, int airJumps) const;

 private:
  struct State {
    Runner runner;
    /// Into the next tick's states, without and with a press.
    std::array<std::size_t, 2> next{};
    bool best = false;
    /// The last tick at which this flight can end without losing the best reach: with no more presses, with one.
    std::array<Tick, 2> lastLanding{-1, -1};
  };

  void markBest();

  std::vector<std::vector<State>> ticks_;
  bool finishable_ = false;
  double reach_ = 0;
};

/// A course of the given boxes, as a script would make it.
CoursePtr courseOfBoxes(const Rules& rules, std::vector<Box> boxes, SpeedFunction speed = {});

/// Ground with holes, and over it walls, floating boxes and hazards that overlap at random.
std::vector<Box> randomBoxes(std::uint32_t seed, double length);

}  // namespace courselab::test
