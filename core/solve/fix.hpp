#pragma once

#include <span>

#include "core/solve/solve.hpp"
#include "core/text/progress.hpp"

namespace courselab {

/// A day that needs more is better served by easing its stages.
inline constexpr std::size_t maxRepairSteps = 24;

/// Two frames at 30 Hz and three at 60, so that a repaired jump is never frame-perfect.
inline constexpr double fairWindowMs = 50;
inline constexpr double widestRepairWindowMs = 1000;

struct DrawChange {
  std::uint32_t segment = 0;
  DrawRole role = DrawRole::Other;
  double before = 0;
  double after = 0;
  /// Where the segment begins.
  double x = 0;
  /// In metres: "hole 14.82 m → 14.64 m".
  Message effect;

  std::string_view name() const { return drawRoleNames[static_cast<std::size_t>(role)]; }
};

struct Repair {
  Seed seed = 0;
  /// Whether the day can be finished at every compared rate with `patches`.
  bool passable = false;
  /// All of the day's patches: those it had, and the changes.
  DayPatches patches;
  /// Empty when none were found.
  std::vector<DrawChange> changes;
};

/// For those days that are blocked at one of `comparedRates`, in order: a small patch, in hundredths, that lets the day
/// be finished at all of them. It eases only the draws around each blocking obstacle, until the jumps there have
/// `windowMs` if that can be had. Throws an Error for a script's course, which has no patches.
std::vector<Repair> repairDays(const GamePtr& game, std::span<const Seed> days, Progress& progress,
                               double windowMs = fairWindowMs);

Rules withRepairs(Rules rules, std::span<const Repair> repairs);

}  // namespace courselab
