#pragma once

#include "core/solve/solve.hpp"

namespace courselab {

/// Most runs end within this many metres, so trouble here is felt most.
inline constexpr double openingLength = 1000;

/// The presses that a passage needs, times (100 ms ÷ its window)². A frame-perfect jump outweighs a thousand easy ones.
double strainOf(const Passage& passage);

/// The strain of the obstacles that begin from `from` to `to` metres, per 10 km of that stretch within the reach.
double difficultyOf(const Solution& solution, double from = 0, double to = std::numeric_limits<double>::infinity());

struct DifficultyPoint {
  double from = 0;
  double to = 0;
  double difficulty = 0;
};

/// The difficulty of each of `count` equal stretches of a course, as far as the reach.
std::vector<DifficultyPoint> difficultyCurve(const Solution& solution, double courseLength, std::size_t count = 80);

}  // namespace courselab
