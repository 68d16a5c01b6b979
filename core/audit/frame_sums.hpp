#pragma once

#include <array>
#include <cstdint>
#include <span>

// What an audit adds up over all frames of a run, in vector code.

namespace courselab {

/// How many frames are at least that long.
std::size_t countFramesFrom(std::span<const double> frames, double ms);

inline constexpr std::size_t fletcherLanes = 4;

/// Fletcher's running sums of the frames' bits, dealt in turn to the lanes, which must come out even: each lane's sum,
/// then each lane's sum of sums.
std::array<std::uint64_t, 2 * fletcherLanes> fletcherSums(std::span<const double> frames);

}  // namespace courselab
