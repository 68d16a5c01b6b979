#pragma once

#include "core/audit/press_profile.hpp"

namespace courselab {

/// An obstacle, and the take-offs from which one jump clears it. All are places of the runner.
struct Hurdle {
  /// Where the runner would leave the ground or hit it, and where it is behind the runner or underfoot.
  double edge = 0;
  double farEdge = 0;
  double opens = 0;
  double closes = 0;
  bool isHole = false;
  /// How far the window may be from the one that a player has at their own frame rate (SD).
  float errorMs = 4;
};

/// Each obstacle taken alone, from the jump's parabola, which holds at every frame rate and costs next to nothing.
/// In order of distance. Under a game's own physics only the edges mean anything.
std::vector<Hurdle> hurdlesOf(const Course& course);

/// With the solver's windows at 60 Hz, which also heed the obstacles before and after. It takes milliseconds,
/// so it stops soon after `distance`.
/// Empty for a course that the solver cannot take.
std::vector<Hurdle> solvedHurdlesOf(const Course& course, double distance);

struct AimedPress {
  Press press;
  const Hurdle* hurdle;

  /// Only steady presses survive so narrow a window, whoever makes them.
  bool isForced() const { return (hurdle->closes - hurdle->opens) * press.msPerMetre() < 80; }
};

/// For each hurdle, the last press from the ground since the hurdle before, if that is near enough to be meant for it.
std::vector<AimedPress> aimedPresses(std::span<const Press> presses, std::span<const Hurdle> hurdles);

}  // namespace courselab
