#pragma once

#include <functional>

#include "core/solve/rates.hpp"
#include "core/text/progress.hpp"

namespace courselab {

inline constexpr int maxScanDays = 36'600;

struct ScanOptions {
  double hz = defaultHz;
  bool windows = false;
  /// Also find the reach at each of `comparedRates`.
  bool allRates = false;
};

/// How hard a stretch of one day is.
struct Demands {
  double difficulty = 0;
  /// Nothing when no obstacle needs a press.
  std::optional<Passage> tightest;

  bool operator==(const Demands&) const = default;
};

struct DaySummary {
  Seed seed = 0;
  /// The generator's state before the first draw, and the draws taken.
  std::uint32_t start = 0;
  std::size_t draws = 0;
  Reach reach;
  std::optional<Obstacle> widestHole;

  /// With `allRates`, following `comparedRates`.
  std::vector<Reach> reachByRate;
  /// With `windows`: the whole day, its first `openingLength` metres, and the obstacles that need an air jump.
  Demands whole;
  Demands opening;
  std::size_t airJumpObstacles = 0;

  /// The shortest reach at any rate scanned.
  const Reach& worstReach() const;
  bool blocked() const { return !worstReach().finishable; }
  bool operator==(const DaySummary&) const = default;
};

/// `count` days from `first`. Throws an Error past `maxScanDays` or the end of the calendar.
std::vector<Seed> daysFrom(Seed first, int count);

/// Solves days on all cores, and calls `report` for each in order, from one thread at a time. An Error names its day.
void scanDays(const GamePtr& game, std::span<const Seed> days, const ScanOptions& options, Progress& progress,
              const std::function<void(const DaySummary&)>& report);

std::vector<DaySummary> scanDays(const GamePtr& game, std::span<const Seed> days, const ScanOptions& options);

}  // namespace courselab
