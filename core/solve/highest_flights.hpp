#pragma once

#include <optional>

#include "core/solve/flights.hpp"

namespace courselab {

/// Whether some lane of a flock can meet the goal, judged by its highest flights alone: of all ways to make the n-th
/// air jump at one tick, only the highest is followed. That takes time in proportion to the number of air jumps,
/// where trying all ways takes a power of it. A higher runner outlives a lower one, but may overshoot a landing or
/// hit something overhead, and then there is no answer.
std::optional<bool> judgeByHighestFlights(Flights& flights, const Flock& start, const Goal& goal);

}  // namespace courselab
