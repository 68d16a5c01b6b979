#pragma once

#include <functional>

#include "core/trace/difference.hpp"

namespace courselab {

/// What is known of the values that a trace should have drawn.
struct ExpectedStream {
  std::vector<double> values;
  /// The day, and the number that the generator is given for it. A script's `seed` can make the two differ.
  std::optional<Seed> day;
  std::optional<Seed> seed;
  /// Only when the generator is mulberry32.
  std::optional<std::uint32_t> start;
  /// The first values of another day, where a script decides them.
  std::function<std::vector<double>(Seed day)> ofDay;
};

/// The values of one attempt, which first leave the expected ones at index `at`.
struct StrayValues {
  std::span<const double> values;
  std::size_t at = 0;
  double tolerance = 0;
  std::size_t attempt = 0;
};

/// Tries each way in which values go wrong, and names one only if chance could hardly have made the values fit it.
Diagnosis diagnoseValues(const StrayValues& stray, const ExpectedStream& expected);

/// The start state from which mulberry32 gives these values, when they are enough to tell.
std::optional<std::uint32_t> startGiving(std::span<const double> values, double tolerance);

}  // namespace courselab
