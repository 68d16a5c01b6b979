#include "core/solve/fix.hpp"

#include <cmath>
#include <set>

#include "core/solve/each_day.hpp"
#include "core/solve/easing.hpp"
#include "core/solve/rates.hpp"
#include "core/solve/windows.hpp"

namespace courselab {
namespace {

/// Orders obstacles along the course, in a way that patches do not disturb.
using Milestone = std::pair<std::int32_t, ObstacleKind>;
constexpr Milestone startLine{-1, ObstacleKind::Hole};
constexpr Milestone finishLine{std::numeric_limits<std::int32_t>::max(), ObstacleKind::Hole};

Milestone milestoneOf(const Obstacle& obstacle) {
  return {std::max(obstacle.segment, 0), obstacle.kind};
}

class Repairer {
 public:
  Repairer(const GamePtr& game, Seed seed, std::span<const Pace> paces)
      : paces_(paces), original_(makeCourse(game, seed)), rules_(game->rules()) {
    rules_.patches.clear();
  }

  /// Settles for tighter windows rather than leave the day blocked.
  Repair repair(double windowMs, const Progress& progress) {
    windowMs_ = windowMs;
    blocked_.clear();
    Repair found{original_->seed, false, original_->rules().patchesOn(original_->seed)};
    const std::optional<DayPatches> patches = easeAll(found.patches, progress);
    if (!patches) return windowMs > 0 ? repair(0, progress) : found;
    found.passable = true;
    found.patches = *patches;
    listNeededChanges(found);
    return found;
  }

 private:
  std::optional<DayPatches> easeAll(std::optional<DayPatches> patches, const Progress& progress) {
    for (std::size_t steps = 0; patches; ++steps) {
      if (progress.cancelled()) throw Cancelled();
      const CoursePtr course = steps == 0 ? original_ : courseWith(*patches);
      Milestone trouble = firstTrouble(*course, startLine);
      if (trouble == finishLine) break;
      if (steps == maxRepairSteps) return std::nullopt;
      if (!isNearBlock(trouble.first)) {
        blocked_.insert(trouble.first);
        // The jump that leads up to it may be too tight already.
        trouble = firstTrouble(*course, startLine);
      }
      patches = ease(*course, trouble, *patches);
    }
    return patches;
  }

  bool isNearBlock(std::int32_t segment) const {
    return blocked_.lower_bound(segment - 1) != blocked_.upper_bound(segment + 1);
  }

  CoursePtr courseWith(const DayPatches& patches) const {
    Rules rules = rules_;
    if (!patches.empty()) rules.patches[original_->seed] = patches;
    return makeCourse(makeGame(std::move(rules)), original_->seed);
  }

  /// The first obstacle before `limit` that is near a block and has too short a window, or else `limit`.
  Milestone firstTight(const Course& course, const Pace& pace, Milestone limit) const {
    std::vector<Obstacle> obstacles = findObstacles(course);
    std::erase_if(obstacles,
                  [&](const Obstacle& each) { return !isNearBlock(each.segment) || milestoneOf(each) >= limit; });
    if (obstacles.empty()) return limit;
    const Relief relief(course, pace);
    Flights flights(relief);
    const Prospects prospects = bestProspects(flights);
    for (const Passage& passage : findPassages(flights, prospects, traceLine(flights, prospects), obstacles)) {
      if (passage.needsPress && passage.window.ms < windowMs_) return milestoneOf(passage.obstacle);
    }
    return limit;
  }

  /// The first obstacle that blocks some rate, or is too tight and near one that did. Looks no further once one is at
  /// or before `enough`.
  Milestone firstTrouble(const Course& course, Milestone enough) const {
    Milestone first = finishLine;
    for (const Pace& pace : paces_) {
      const Reach reach = findReach(course, pace);
      if (!reach.finishable) first = std::min(first, milestoneOf(reach.blocker.value_or(Obstacle())));
      // Faster rates jump higher and have more frames to choose from, and their windows take far longer to find.
      if (first > enough && windowMs_ > 0 && pace.hz() <= defaultHz) first = firstTight(course, pace, first);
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
        return firstTrouble(*courseWith(easing.applied(patches, hundredth)), block) <= block;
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
        if (firstTrouble(*course, {finishLine.first - 1, {}}) == finishLine) {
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
  double windowMs_ = 0;
  /// The segments that have blocked the day.
  std::set<std::int32_t> blocked_;
};

}  // namespace

std::vector<Repair> repairDays(const GamePtr& game, std::span<const Seed> days, Progress& progress, double windowMs) {
  if (game->code()) throw Error("fix.script");
  if (!(windowMs >= 0) || windowMs > widestRepairWindowMs) throw Error("fix.badWindow", windowMs, widestRepairWindowMs);
  for (const Seed day : days) {
    if (!dayOf(day)) throw Error("fix.noDate", day);
  }
  std::vector<Pace> paces;
  paces.reserve(comparedRates.size());
  for (const double hz : comparedRates) paces.emplace_back(*game, hz);
  std::vector<Repair> repairs;
  forEachDay(
      days, progress, [&](Seed day) { return Repairer(game, day, paces).repair(windowMs, progress); },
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
