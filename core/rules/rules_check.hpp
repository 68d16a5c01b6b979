#pragma once

#include "core/rules/rules.hpp"

namespace courselab {

inline constexpr double maxCourseDistance = 1e6;
inline constexpr double maxCourseSeconds = 1e5;
inline constexpr std::size_t maxSegments = 200'000;
inline constexpr std::size_t maxDrawsPerSegment = 64;
inline constexpr std::size_t maxDraws = 2'000'000;
/// A frame costs time for each box level with the runner.
inline constexpr std::size_t maxBoxesLevel = 500;
inline constexpr std::size_t maxStages = 1000;
inline constexpr std::size_t maxSpeedPoints = 1000;
inline constexpr int maxAirJumps = 16;

/// Throws an Error that names the first field that makes no sense or passes a limit.
void checkRules(const Rules& rules);

}  // namespace courselab
