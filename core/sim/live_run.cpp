#include "core/sim/live_run.hpp"

#include <cmath>

namespace courselab {

void LiveRun::step(double ms, bool pressed) {
  constexpr std::uint32_t framesPerCheck = 600;
  if (over()) return;
  // Hundredths keep the file small. The run is played with the very length that is recorded.
  ms = std::round(ms * 100) / 100;
  stepper_.step(runner_, ms, pressed);
  const auto frame = static_cast<std::uint32_t>(recording_.frames.size());
  recording_.frames.push_back(ms);
  totalMs_ += ms;
  if (pressed) recording_.presses.push_back(frame);
  if ((frame + 1) % framesPerCheck == 0 || over()) recording_.checks.push_back({frame, runner_.x, runner_.y});
}

}  // namespace courselab
