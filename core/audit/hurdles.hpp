#pragma once

#include "core/audit/press_profile.hpp"

namespace courselab {

/// Something that must be jumped, and the take-offs from which one jump clears it, taken alone. It is worked out
/// from the jump's parabola, so it holds at every frame rate and costs next to nothing. All are places of the runner.
struct Hurdle {
  /// Where the runner would leave the ground or hit it, and where it is behind the runner or underfoot.
  double edge = 0;
  double farEdge = 0;
  double opens = 0;
  double closes = 0;
  bool isHole = false;
};

/// In order of distance. Under a game's own physics only the edges mean anything.
std::vector<Hurdle> hurdlesOf(const Course& course);

struct AimedPress {
  Press press;
  const Hurdle* hurdle;
};

/// For each hurdle, the last press from the ground since the hurdle before, if that is near enough to be meant for it.
std::vector<AimedPress> aimedPresses(std::span<const Press> presses, std::span<const Hurdle> hurdles);

}  // namespace courselab
