#include "core/rules/rules_check.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text/error.hpp"
#include "core/text/scanner.hpp"

namespace courselab {
namespace {

// Far past any game's numbers, and small enough that no product of them overflows.
constexpr double largest = 1e6;

void checkWithin(std::string_view field, double value, double low, double high) {
  if (!(value >= low) || value > high) throw Error("rules.outOfRange", value, low, high).at(field);
}

void checkPositive(std::string_view field, double value, double high = largest) {
  if (!(value > 0) || value > high) throw Error("rules.notPositive", value, high).at(field);
}

void checkRange(std::string_view field, Range range, double low, double high) {
  checkWithin(field, range.low, low, high);
  checkWithin(field, range.high, low, high);
  if (range.low > range.high) throw Error("rules.reversedRange", range.low, range.high).at(field);
}

void checkCount(std::string_view field, std::size_t count, std::size_t most) {
  if (count == 0 || count > most) throw Error("rules.count", count, most).at(field);
}

void checkRises(std::string_view field, double value, double previous) {
  if (!(value > previous)) throw Error("rules.notRising", value, previous).at(field);
  checkWithin(field, value, 0, 1000 * maxCourseDistance);
}

void checkSpeed(const Rules& rules) {
  const auto& points = rules.speed;
  checkCount("speed", points.size(), maxSpeedPoints);
  if (points.front().distance != 0) throw Error("rules.speedStart").at("speed[0]");
  for (std::size_t i = 0; i < points.size(); ++i) {
    const std::string field = fmt::format("speed[{}]", i);
    checkPositive(field, points[i].speed);
    if (i > 0) checkRises(field, points[i].distance, points[i - 1].distance);
  }
  double seconds = 0;
  for (std::size_t i = 0; i < points.size() && points[i].distance < rules.limits.maxDistance; ++i) {
    const bool last = i + 1 == points.size();
    const double end = std::min(last ? maxCourseDistance : points[i + 1].distance, rules.limits.maxDistance);
    seconds += (end - points[i].distance) / std::min(points[i].speed, points[last ? i : i + 1].speed);
  }
  if (seconds > maxCourseSeconds) throw Error("rules.tooSlow", maxCourseSeconds).at("speed");
}

void checkPhysics(const Physics& physics) {
  checkWithin("physics.dtCap", physics.dtCap, 0.001, 10);
  checkPositive("physics.gravity", physics.gravity);
  checkWithin("physics.jump", physics.jump, 0, largest);
  checkWithin("physics.airJump", physics.airJump, 0, largest);
  checkWithin("physics.airJumps", physics.airJumps, 0, maxAirJumps);
  checkWithin("physics.halfWidth", physics.halfWidth, 0, 100);
  checkWithin("physics.stepUp", physics.stepUp, 0, largest);
  checkWithin("physics.killY", physics.killY, -largest, 0);
}

void checkDraws(const std::vector<std::string>& draws) {
  checkCount("draws", draws.size(), maxDrawsPerSegment);
  for (const std::string_view name : drawRoleNames) {
    const auto count = std::ranges::count(draws, name);
    if (count != 1) throw Error("rules.drawCount", name, count).at("draws");
  }
}

void checkStages(const Rules& rules) {
  checkCount("stages", rules.stages.size(), maxStages);
  checkWithin("stages[0].from", rules.stages.front().from, 0, rules.terrain.runway);
  double segments = 0;
  for (std::size_t i = 0; i < rules.stages.size(); ++i) {
    const Stage& stage = rules.stages[i];
    const auto field = [i](std::string_view name) { return fmt::format("stages[{}].{}", i, name); };
    if (i > 0) checkRises(field("from"), stage.from, rules.stages[i - 1].from);
    checkPositive(field("length"), stage.length.low);
    checkRange(field("length"), stage.length, 0.001, largest);
    checkWithin(field("gapChance"), stage.gapChance, 0, 1);
    checkRange(field("gapSize"), stage.gapSize, 0, largest);
    checkRange(field("rise"), stage.rise, -largest, largest);
    checkWithin(field("wallChance"), stage.wallChance, 0, 1);
    checkRange(field("wallHeight"), stage.wallHeight, 0, largest);

    const double next = i + 1 < rules.stages.size() ? rules.stages[i + 1].from : maxCourseDistance;
    segments += std::max(0.0, std::min(next, rules.limits.maxDistance) - stage.from) / stage.length.low;
    const std::size_t most = std::min(maxSegments, maxDraws / rules.draws.size());
    if (segments > static_cast<double>(most)) throw Error("rules.tooManySegments", most).at(field("length"));
    // A wall wider than its ground reaches over its neighbours on both sides.
    const double segmentsLevel = 2 * (rules.terrain.wallWidth + rules.physics.halfWidth) / stage.length.low;
    if (2 * segmentsLevel > maxBoxesLevel) throw Error("rules.crowded", maxBoxesLevel).at(field("length"));
  }
}

void checkPatches(const Rules& rules) {
  for (const auto& [day, segments] : rules.patches) {
    if (!dayOf(day)) throw Error("date.notInCalendar", day).at("patches");
    for (const auto& [segment, values] : segments) {
      for (const auto& [name, value] : values) {
        const auto field = [&] { return fmt::format("patches.{}.{}.{}", day, segment, excerpt(name)); };
        if (!std::ranges::contains(rules.draws, name)) throw Error("rules.unknownDraw").at(field());
        if (!(value >= 0) || value >= 1) throw Error("rules.patchValue", value).at(field());
      }
    }
  }
}

}  // namespace

void checkRules(const Rules& rules) {
  checkWithin("seed.utcOffsetMinutes", rules.seed.utcOffsetMinutes, -1440, 1440);
  checkPositive("limits.maxSpeed", rules.limits.maxSpeed);
  checkPositive("limits.maxDistance", rules.limits.maxDistance, maxCourseDistance);
  checkSpeed(rules);
  checkPhysics(rules.physics);
  checkPositive("terrain.runway", rules.terrain.runway);
  checkWithin("terrain.maxTop", rules.terrain.maxTop, 0, largest);
  checkPositive("terrain.wallWidth", rules.terrain.wallWidth);
  checkRange("terrain.wallAt", rules.terrain.wallAt, 0, 1);
  checkDraws(rules.draws);
  checkStages(rules);
  checkPatches(rules);
}

}  // namespace courselab
