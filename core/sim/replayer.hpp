#pragma once

#include "core/sim/frame.hpp"
#include "core/sim/leg.hpp"
#include "core/sim/recording.hpp"

namespace courselab {

struct Outcome {
  Runner runner;
  /// Frames played, the one that ended the run included.
  std::size_t frames = 0;
  double distance = 0;
  /// The sum of the capped frames.
  double gameSeconds = 0;
};

/// Plays a recording forward, by single frames or in leaps. The course and the recording must outlive it.
class Replayer {
 public:
  Replayer(const Course& course, const Recording& recording);

  bool done() const { return played_ == frames_.size() || runner_.ended(); }
  std::size_t played() const { return played_; }
  const Runner& runner() const { return runner_; }
  Clocks clocks() const { return leg_.clocksAfter(frames_.subspan(legStart_, played_ - legStart_)); }
  Outcome outcome() const { return {runner_, played_, std::min(runner_.x, length_), clocks().gameSeconds}; }

  /// Plays the next frame, and returns whether it had a press.
  bool step() {
    if (played_ == legEnd()) beginLeg();
    const bool pressed = !presses_.empty() && presses_.front() == played_;
    if (pressed) presses_ = presses_.subspan(1);
    if (const std::size_t at = played_ - legStart_; followsLegs_) {
      stepper_.stepTo(runner_, leg_.x[at + 1], leg_.dt[at], pressed);
    } else {
      stepper_.step(runner_, frames_[played_], pressed);
    }
    ++played_;
    return pressed;
  }

  /// Plays on until that many frames are played or it is done. The same as stepping, and faster.
  void playTo(std::size_t frames);

 private:
  std::size_t legEnd() const { return legStart_ + leg_.size; }
  void beginLeg();
  void coast(std::size_t end);

  Leg leg_;
  std::size_t legStart_ = 0;
  Physics physics_;
  double length_;
  std::span<const double> frames_;
  /// Those still to come.
  std::span<const std::uint32_t> presses_;
  /// Legs know nothing of a script's own speed or physics, and then only keep the time.
  bool followsLegs_;
  Stepper stepper_;
  Speedometer speedometer_;
  Runner runner_;
  std::size_t played_ = 0;
};

}  // namespace courselab
