#pragma once

#include "core/audit/hurdles.hpp"
#include "core/audit/steadiness.hpp"

namespace courselab {

/// Presses that follow some reference more closely than a hand can.
struct Following {
  Message reference;
  Steadiness steadiness;
  std::vector<PressOffset> offsets;
};

/// The odds, as a power of ten, from which steady presses are flagged.
inline constexpr double machineLogOdds = 3.5;

/// Tries the aims that a program could take from the course alone: any point of the window, or a fixed time or
/// distance before an edge, each with its own lead for holes and for walls.
std::optional<Following> followsGeometry(const PressProfile& profile, std::span<const Hurdle> hurdles,
                                         double minLogOdds = machineLogOdds);

Finding machineTimingFinding(const Following& following, const PressProfile& profile);

}  // namespace courselab
