#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/random/seed.hpp"

#if defined(__FAST_MATH__) || defined(_M_FP_FAST) || (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#error "Courselab must match JavaScript to the bit, which fast-math breaks. Remove the flag."
#endif

namespace courselab {

struct Range {
  double low = 0;
  double high = 0;

  double lerp(double r) const { return low + (r * (high - low)); }
  bool operator==(const Range&) const = default;
};

/// What the server refuses; `maxDistance` is also the finish line.
struct Limits {
  double maxSpeed = 0;
  double maxDistance = 0;
  bool operator==(const Limits&) const = default;
};

struct SpeedPoint {
  double distance = 0;
  double speed = 0;
  bool operator==(const SpeedPoint&) const = default;
};

struct Physics {
  double dtCap = 0;
  double gravity = 0;
  double jump = 0;
  double airJump = 0;
  int airJumps = 0;
  double halfWidth = 0;
  double stepUp = 0;
  double killY = 0;
  bool operator==(const Physics&) const = default;
};

struct Terrain {
  double runway = 0;
  double maxTop = 0;
  double wallWidth = 0;
  Range wallAt;
  bool operator==(const Terrain&) const = default;
};

struct Stage {
  std::string name;
  double from = 0;
  Range length;
  double gapChance = 0;
  Range gapSize;
  Range rise;
  double wallChance = 0;
  Range wallHeight;
  bool operator==(const Stage&) const = default;
};

/// What a draw decides. `Other` is any draw that the table takes and never reads, and every draw of a script.
enum class DrawRole : std::uint8_t { Length, GapRoll, GapSize, Rise, WallRoll, WallAt, WallHeight, Other };

inline constexpr std::array<std::string_view, 7> drawRoleNames = {"length",   "gapRoll", "gapSize",   "rise",
                                                                  "wallRoll", "wallAt",  "wallHeight"};

DrawRole drawRoleOf(std::string_view name);

using SegmentPatches = std::map<std::string, double, std::less<>>;  // by draw name
using DayPatches = std::map<std::uint32_t, SegmentPatches>;         // by segment

/// A `courselab-rules/1` file.
struct Rules {
  std::string name;
  SeedRule seed;
  Limits limits;
  std::vector<SpeedPoint> speed;
  Physics physics;
  Terrain terrain;
  std::vector<std::string> draws;
  std::vector<Stage> stages;
  std::map<Seed, DayPatches> patches;

  /// The last stage that begins at or before `x`, or the first.
  std::size_t stageAt(double x) const;
  const DayPatches& patchesOn(Seed day) const;

  bool operator==(const Rules&) const = default;
};

}  // namespace courselab
