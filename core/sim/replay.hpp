#pragma once

#include <utility>

#include "core/sim/frame.hpp"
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

/// Plays a recording to its end, calling `observe(frame, runner, pressed)` after each frame.
template <class Observer>
Outcome replay(const Course& course, const Recording& recording, Observer&& observe) {
  const Physics physics = course.rules().physics;
  const std::span frames = recording.frames;
  Stepper stepper(course);
  Runner runner;
  double gameSeconds = 0;
  auto nextPress = recording.presses.begin();
  std::size_t frame = 0;
  for (; frame < frames.size() && !runner.ended(); ++frame) {
    const bool pressed = nextPress != recording.presses.end() && *nextPress == frame;
    if (pressed) ++nextPress;
    const double ms = frames[frame];
    gameSeconds += frameSeconds(ms, physics);
    stepper.step(runner, ms, pressed);
    observe(frame, std::as_const(runner), pressed);
  }
  return {runner, frame, std::min(runner.x, course.length()), gameSeconds};
}

Outcome replay(const Course& course, const Recording& recording);

}  // namespace courselab
