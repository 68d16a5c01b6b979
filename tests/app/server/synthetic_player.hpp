#pragma once

#include "core/audit/run.hpp"
#include "core/sim/replay.hpp"

namespace courselab::test {

/// Plays these frames until the run ends, jumping when the ground changes `lead` metres ahead, and again when it is
/// about to come down short. It gets far enough to be a test, and makes no claim to play like a person.
inline Run playedRun(const Course& course, std::span<const double> frames, double lead = 2) {
  Run run{.rules = course.rulesId(), .seed = course.seed};
  Stepper stepper(course);
  Footing ahead(course);
  Runner runner;
  double level = 0;
  for (std::uint32_t frame = 0; frame < frames.size() && !runner.ended(); ++frame) {
    ahead.moveTo(runner.x + lead);
    if (runner.grounded) level = runner.y;
    const bool trouble = ahead.floor() == bottomless || ahead.floor() > runner.y;
    const bool pressed = trouble && (runner.grounded || (runner.vy < 0 && runner.y < level + 1.5));
    if (pressed) run.recording.presses.push_back(frame);
    run.recording.frames.push_back(frames[frame]);
    run.elapsed += frames[frame] / 1000;
    stepper.step(runner, frames[frame], pressed);
    if (frame % 120 == 119) run.recording.checks.push_back({frame, runner.x, runner.y});
  }
  run.distance = std::min(runner.x, course.length());
  return run;
}

}  // namespace courselab::test
