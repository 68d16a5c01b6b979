#include "core/solve/fix.hpp"

#include <cmath>

#include "core/solve/each_day.hpp"
#include "core/solve/easing.hpp"
#include "core/solve/rates.hpp"

namespace courselab {
namespace {

/// Orders obstacles along the course, in a way that patches do not disturb.
using Milestone = std::pair<std::int32_t, ObstacleKind>;
constexpr Milestone finishLine{std::numeric_limits<std::int32_t>::max(), ObstacleKind::Hole};

class Repairer {
 public:
  Repairer(const GamePtr& game, Seed seed, std::span<const Pace> paces)
      : paces_(paces), original_(makeCourse(game, seed)), rules_(game->rules()) {
    rules_.patches.clear();
  }

  Repair repair(const Progress& progress) {
    Repair unchanged{original_->seed, false, original_->rules().patchesOn(original_->seed)};
    Repair found = unchanged;
    CoursePtr course = original_;
    for (std::size_t steps = 0;; ++steps) {
      if (progress.cancelled()) throw Cancelled();
      const Milestone block = firstBlock(*course, Milestone{-1, {}});
      if (block == finishLine) break;
      const auto eased = steps < maxRepairSteps ? ease(*course, block, found.patches) : std::nullopt;
      if (!eased) return unchanged;
      found.patches = *eased;
      course = courseWith(found.patches);
    }
    found.passable = true;
    listNeededChanges(found);
    return found;
  }

 private:
  CoursePtr courseWith(const DayPatches& patches) const {
    Rules rules = rules_;
    if (!patches.empty()) rules.patches[original_->seed] = patches;
    return makeCourse(makeGame(std::move(rules)), original_->seed);
  }

  /// The first obstacle that blocks some rate. Looks no further once one is at or before `enough`.
  Milestone firstBlock(const Course& course, Milestone enough) const {
    Milestone first = finishLine;
    for (const Pace& pace : paces_) {
      const Reach reach = findReach(course, pace);
      const Obstacle blocker = reach.blocker.value_or(Obstacle());
      if (!reach.finishable) first = std::min(first, {std::max(blocker.segment, 0), blocker.kind});
      if (first <= enough) break;
    }
    return first;
  }

  /// A change of length moves all later segments, and one that crosses into another stage comes out differently.
  bool keepsStages(const Course& course) const {
    const std::size_t count = std::min(course.segments.size(), original_->segments.size());
    return std::ranges::equal(std::span(course.segments).first(count), std::span(original_->segments).first(count), {},
                              &Segment::stage, &Segment::stage);
  }

  /// The least change of one draw that gets every rate past `block`.
  std::optional<DayPatches> ease(const Course& course, Milestone block, const DayPatches& patches) const {
    if (course.segments.empty()) return std::nullopt;
    const std::vector<Easing> easings = easingsAt(course, static_cast<std::uint32_t>(block.first));
    std::optional<DayPatches> best;
    double leastCost = std::numeric_limits<double>::infinity();
    for (const Easing& easing : easings) {
      const bool removes = easing.role == DrawRole::GapRoll || easing.role == DrawRole::WallRoll;
      const auto size = [&](int hundredth) { return removes ? 1 : std::abs((hundredth / 100.0) - easing.before); };
      const auto fails = [&](int hundredth) {
        return firstBlock(*courseWith(easing.applied(patches, hundredth)), block) <= block;
      };
      const std::span values(easing.hundredths.begin(), std::ranges::partition_point(easing.hundredths, [&](int value) {
                               return size(value) < leastCost;
                             }));
      if (values.empty() || fails(values.back())) continue;
      const int value = *std::partition_point(values.begin(), values.end() - 1, fails);
      DayPatches eased = easing.applied(patches, value);
      const CoursePtr result = courseWith(eased);
      const double cost = size(value) + (keepsStages(*result) ? 0 : 0.25);
      if (cost >= leastCost) continue;
      leastCost = cost;
      best = std::move(eased);
    }
    // Where no one draw will do, the first goes as far as it can and the next step tries the others again.
    if (!best && !easings.empty()) best = easings.front().applied(patches, easings.front().hundredths.back());
    return best;
  }

  /// Takes back each change that later ones made needless, and lists the rest.
  void listNeededChanges(Repair& repair) const {
    const DayPatches& had = original_->rules().patchesOn(repair.seed);
    for (const auto& [segment, values] : DayPatches(repair.patches)) {
      for (const auto& [name, after] : values) {
        const bool wasPatched = had.contains(segment) && had.at(segment).contains(name);
        if (wasPatched && had.at(segment).at(name) == after) continue;
        DayPatches without = repair.patches;
        without[segment].erase(name);
        if (wasPatched) without[segment][name] = had.at(segment).at(name);
        if (without[segment].empty()) without.erase(segment);
        const CoursePtr course = courseWith(without);
        if (firstBlock(*course, {finishLine.first - 1, {}}) == finishLine) {
          repair.patches = std::move(without);
          continue;
        }
        if (segment < course->segments.size())
          repair.changes.push_back(changeOf(*course, segment, drawRoleOf(name), after));
      }
    }
  }

  std::span<const Pace> paces_;
  CoursePtr original_;
  Rules rules_;
};

std::vector<Pace> comparedPaces(const Game& game) {
  if (game.code()) throw Error("fix.script");
  std::vector<Pace> paces;
  paces.reserve(comparedRates.size());
  for (const double hz : comparedRates) paces.emplace_back(game, hz);
  return paces;
}

}  // namespace

Repair makePassable(const GamePtr& game, Seed seed) {
  if (!dayOf(seed)) throw Error("fix.noDate", seed);
  return Repairer(game, seed, comparedPaces(*game)).repair(Progress());
}

std::vector<Repair> repairDays(const GamePtr& game, std::span<const Seed> days, Progress& progress) {
  const std::vector<Pace> paces = comparedPaces(*game);
  for (const Seed day : days) {
    if (!dayOf(day)) throw Error("fix.noDate", day);
  }
  std::vector<Repair> repairs;
  forEachDay(
      days, progress, [&](Seed day) { return Repairer(game, day, paces).repair(progress); },
      [&](const Repair& repair) {
        if (!repair.passable || !repair.changes.empty()) repairs.push_back(repair);
      });
  return repairs;
}

Rules withRepairs(Rules rules, std::span<const Repair> repairs) {
  for (const Repair& repair : repairs) {
    if (!repair.changes.empty()) rules.patches[repair.seed] = repair.patches;
  }
  return rules;
}

}  // namespace courselab
