#pragma once

#include "core/audit/synthetic/dice.hpp"
#include "core/solve/solve.hpp"

namespace courselab {

/// One press that a player means to make.
struct Intent {
  double x = 0;
  /// Where it is made instead when `x` keeps failing.
  double safeX = 0;
  bool inAir = false;
};

enum class AimStyle { BestLine, InWindow, TimeBefore, DistanceBefore };

/// How a synthetic player chooses the places of presses.
struct Style {
  AimStyle aim = AimStyle::BestLine;
  /// How far through a window, or through the usual range of leads.
  double fraction = 0.5;
};

/// How well a synthetic player keeps to those places.
struct Skill {
  double scatterMs = 0;
  double lagMs = 0;
  /// Of a tap in the air that was not meant.
  double slipChance = 0;
};

/// The presses of a recording as intents.
std::vector<Intent> intentsOf(const Course& course, const Recording& recording);

/// The solver's line, with the single jumps moved to where this style aims.
std::vector<Intent> intentsOf(const Course& course, const Solution& solution, Style style, double frameMs);

/// Plays until `distance` and then stops pressing. A stretch that fails is tried again a few times, so the run is one
/// that survived, as those on a leaderboard are.
Recording playIntents(const Course& course, std::vector<double> frames, std::span<const Intent> intents, Skill skill,
                      double distance, Dice& dice);

}  // namespace courselab
