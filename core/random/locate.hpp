#pragma once

#include <span>
#include <vector>

#include "core/random/seed.hpp"
#include "core/text/progress.hpp"

namespace courselab {

inline constexpr std::uint32_t locateDraws = 100'000;
inline constexpr std::size_t maxLocatedStates = 20'000;

/// A draw's value as somebody wrote it down.
struct WrittenValue {
  double value = 0;
  /// The size of its last digit, or 0 when nothing was rounded away. It may have been rounded or cut off.
  double unit = 0;
};

struct Located {
  /// The state that gave the first value.
  std::uint32_t state = 0;
  Seed seed = 0;
  std::uint32_t draw = 0;

  bool operator==(const Located&) const = default;
};

struct Location {
  /// Every state of mulberry32 that gives the values, rising, whether or not a day reaches it.
  std::vector<std::uint32_t> states;
  /// Least draw first.
  std::vector<Located> matches;
};

/// The seeds of the days of 2000 to 2099.
std::span<const Seed> centurySeeds();

/// The states that give these values one after another. Throws an Error when they are rounded so far that over
/// `maxLocatedStates` would.
std::vector<std::uint32_t> statesGiving(std::span<const WrittenValue> values, Progress& progress);

/// Every day that gives the values within `locateDraws`. `starts` holds the start state of each of `centurySeeds`.
Location locate(std::span<const WrittenValue> values, std::span<const std::uint32_t> starts, Progress& progress);
Location locate(std::span<const WrittenValue> values, const SeedRule& rule, Progress& progress);

}  // namespace courselab
