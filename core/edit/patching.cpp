#include "core/edit/patching.hpp"

#include <algorithm>
#include <cmath>

#include "core/course/draw_story.hpp"
#include "core/text/error.hpp"

namespace courselab {
namespace {

constexpr double highestPatch = 0.999;

const Draw& patchableDraw(const Course& course, std::size_t segment, DrawRole role) {
  if (!canPatch(course)) throw Error("patch.impossible");
  return course.draws[*drawWithRole(course, segment, role)];
}

/// No value puts the draw back as the generator gave it.
Rules withPatch(const Course& course, const Draw& draw, std::optional<double> value) {
  Rules rules = course.rules();
  const auto segment = static_cast<std::uint32_t>(draw.segment);
  SegmentPatches& patches = rules.patches[course.seed][segment];
  const std::string name(course.nameAt(draw.name));
  if (value) {
    patches[name] = *value;
  } else {
    patches.erase(name);
  }
  return patches.empty() ? withoutPatches(std::move(rules), course.seed, segment) : rules;
}

Range measureRange(const Course& course, std::size_t segment, DrawRole role) {
  const Rules& rules = course.rules();
  const Range range = *rangeOf(role, rules.terrain, rules.stages[course.segments[segment].stage]);
  if (role != DrawRole::WallAt) return range;
  const double room = measureOf(course, segment, DrawRole::Length) - rules.terrain.wallWidth;
  return {range.low * room, range.high * room};
}

}  // namespace

bool canPatch(const Course& course) {
  return !course.game->code() && dayOf(course.seed);
}

double measureOf(const Course& course, std::size_t segment, DrawRole role) {
  const double applied = patchableDraw(course, segment, role).applied;
  return measureRange(course, segment, role).lerp(applied);
}

Rules withMeasure(const Course& course, std::size_t segment, DrawRole role, double metres) {
  const Draw& draw = patchableDraw(course, segment, role);
  const Range range = measureRange(course, segment, role);
  if (range.low == range.high) throw Error("patch.noRange", course.nameAt(draw.name));
  const double value = std::round((metres - range.low) / (range.high - range.low) * 1000) / 1000;
  return withPatch(course, draw, std::clamp(value, 0.0, highestPatch) + 0.0);
}

Rules withRoll(const Course& course, std::size_t segment, DrawRole roll, bool on) {
  const Draw& draw = patchableDraw(course, segment, roll);
  const Stage& stage = course.rules().stages[course.segments[segment].stage];
  const double chance = roll == DrawRole::GapRoll ? stage.gapChance : stage.wallChance;
  if ((draw.value < chance) == on) return withPatch(course, draw, std::nullopt);
  if (chance == 0 || chance == 1) throw Error("patch.certain", course.nameAt(draw.name), chance);
  return withPatch(course, draw, on ? 0 : std::max(chance, highestPatch));
}

Rules withoutPatches(Rules rules, Seed day, std::optional<std::uint32_t> segment) {
  if (segment) rules.patches[day].erase(*segment);
  if (!segment || rules.patches[day].empty()) rules.patches.erase(day);
  return rules;
}

}  // namespace courselab
