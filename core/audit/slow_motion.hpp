#pragma once

#include "core/audit/finding.hpp"
#include "core/audit/observed_replay.hpp"
#include "core/audit/run.hpp"

namespace courselab {

/// Sustained play at the cap, or a clock that saw much more time pass than the frames hold.
/// A tab switch is one long frame, which costs one capped frame of game time and is in the frames' sum.
std::optional<Finding> findSlowMotion(const Run& run, const Course& course, const ObservedReplay& seen);

}  // namespace courselab
