#pragma once

#include "core/rules/rules.hpp"
#include "core/sim/recording.hpp"

namespace courselab::test {

/// Sound rules unlike the stand-in: another draw order, unused draws, other physics, a curve that also falls.
Rules randomRules(std::uint32_t seed, double maxDistance = 600);

/// Uneven frames, zero-length and over-long ones among them, with presses at random.
Recording randomRecording(std::uint32_t seed, std::size_t frames);

}  // namespace courselab::test
