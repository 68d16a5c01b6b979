#pragma once

#include "core/solve/best_line.hpp"
#include "core/solve/solve.hpp"

namespace courselab {

/// The windows of those obstacles that the runner comes to alive.
std::vector<Passage> findPassages(Flights& flights, const Prospects& prospects, const Line& line,
                                  std::span<const Obstacle> obstacles);

}  // namespace courselab
