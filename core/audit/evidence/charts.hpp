#pragma once

#include "core/audit/evidence/evidence.hpp"
#include "core/sim/playback.hpp"

namespace courselab {

/// The claim against the replay, if there is one, and the limits.
Chart claimChart(const Evidence& evidence, const Limits& limits, const Playback* playback);
Chart frameLengthChart(const Playback& playback);
std::optional<Chart> oddFrameChart(const Playback& playback);
/// Each press inside its window, over those of the run that it copies.
std::optional<Chart> windowChart(const Evidence& evidence);
/// How far each press was from what it follows.
std::optional<Chart> offsetChart(const AuditEntry& entry, const Playback& playback);

}  // namespace courselab
