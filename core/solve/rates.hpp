#pragma once

#include <array>

#include "core/course/runner.hpp"
#include "core/solve/solve.hpp"

namespace courselab {

/// A phone that saves power, most screens, and two fast ones.
inline constexpr std::array<double, 4> comparedRates = {30, 60, 120, 144};

/// The presses of the best line at one rate, made at the same moments on a device with another.
struct Drift {
  Ending ending = Ending::Open;
  double distance = 0;
  /// How far ahead of the original the runner is at the last press made, or behind when negative.
  double metres = 0;
};

/// An obstacle that stops every attempt at one rate and can be passed at another.
struct UnevenObstacle {
  enum class Fate : std::uint8_t { Passed, Blocked, NotReached };

  Obstacle obstacle;
  std::array<Fate, comparedRates.size()> fates{};
  std::array<Window, comparedRates.size()> windows{};
};

/// Every array follows `comparedRates`.
struct RateComparison {
  std::array<Solution, comparedRates.size()> solutions;
  /// Of the line at `defaultHz`.
  std::array<Drift, comparedRates.size()> drifts;
  std::vector<UnevenObstacle> uneven;
};

RateComparison compareRates(const Course& course);

/// Plays the presses of `original` at `hz`, each in the frame that begins nearest to its moment.
Drift driftOf(const Course& course, const Solution& original, double hz);

}  // namespace courselab
