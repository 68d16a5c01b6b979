#pragma once

#include "core/sim/replayer.hpp"

namespace courselab {

/// Plays a recording to its end, calling `observe(frame, runner, pressed)` after each frame.
template <class Observer>
Outcome replay(const Course& course, const Recording& recording, Observer&& observe) {
  Replayer replayer(course, recording);
  while (!replayer.done()) {
    const bool pressed = replayer.step();
    observe(replayer.played() - 1, replayer.runner(), pressed);
  }
  return replayer.outcome();
}

Outcome replay(const Course& course, const Recording& recording);

}  // namespace courselab
