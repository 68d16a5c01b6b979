#pragma once

#include "core/audit/machine_timing.hpp"

namespace courselab {

/// The odds, as a power of ten, from which a pair is flagged. More runs give more chances of a fluke.
double copyLogOdds(std::size_t runsOfDay);

/// Whether a run's presses follow another's more closely than two hands can agree, from the start for as long as both
/// last, or for a long first part of that. Presses that the copy adds count for nothing.
std::optional<Following> followsRun(const PressProfile& copy, const PressProfile& original, double minLogOdds);

/// `original` names the other run.
Finding copiedInputsFinding(const Following& following, const PressProfile& copy, const Message& original,
                            double minLogOdds);

}  // namespace courselab
