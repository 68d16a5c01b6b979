#include <tbb/global_control.h>

#include <cmath>

#include "core/random/mulberry32.hpp"
#include "core/rules/rules_file.hpp"
#include "core/solve/day_list.hpp"
#include "core/solve/fix.hpp"
#include "core/solve/overlap.hpp"
#include "tests/core/solve/exhaustive.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/vector_targets.hpp"

namespace courselab::test {
namespace {

using testing::ElementsAre;

bool finishableAtAllRates(const Rules& rules, Seed seed) {
  const CoursePtr course = makeCourse(makeGame(rules), seed);
  return std::ranges::all_of(comparedRates, [&](double hz) { return findReach(*course, hz).finishable; });
}

/// Of a day that needs none, an empty one.
Repair repairOf(const GamePtr& game, Seed seed, double windowMs = fairWindowMs) {
  Progress progress;
  const std::vector repairs = repairDays(game, {&seed, 1}, progress, windowMs);
  return repairs.empty() ? Repair{seed, true} : repairs.front();
}

TEST(Solver, GivesTheSameBitsOnEveryVectorTarget) {
  std::vector courses{makeCourse(standInGame(), 20270103)};
  for (std::uint32_t seed = 0; seed < 12; ++seed) {
    courses.push_back(makeCourse(makeGame(randomRules(seed)), seed));
    courses.push_back(courseOfBoxes(randomRules(seed, 100), randomBoxes(seed, 100)));
  }
  const auto solveAll = [&] {
    std::vector<Solution> solutions;
    solutions.reserve(courses.size());
    for (const CoursePtr& course : courses) solutions.push_back(solveDay(*course, 40));
    return solutions;
  };
  const std::vector expected = solveAll();
  onEachVectorTarget([&] { EXPECT_TRUE(solveAll() == expected); });
}

TEST(Scan, GivesTheSameDaysInOrderOnOneThreadAndMany) {
  const std::vector days = daysFrom(20261228, 8);
  const std::vector many = scanDays(standInGame(), days, {.hz = 30, .windows = true, .allRates = true});
  const tbb::global_control one(tbb::global_control::max_allowed_parallelism, 1);
  EXPECT_TRUE(many == scanDays(standInGame(), days, {.hz = 30, .windows = true, .allRates = true}));
  EXPECT_TRUE(std::ranges::equal(many, days, {}, &DaySummary::seed));
  EXPECT_EQ(many[6].seed, 20270103);
  EXPECT_EQ(many[6].worstReach(), many[6].reachByRate[1]);
}

TEST(Scan, StopsWhenCancelledAndRefusesBadRanges) {
  Progress progress;
  const auto cancel = [&](const DaySummary&) { progress.cancel(); };
  EXPECT_THROW(scanDays(standInGame(), daysFrom(20270101, 3000), {}, progress, cancel), Cancelled);
  EXPECT_EQ(progress.done(), 1);
  EXPECT_THAT(errorOf([] { daysFrom(20270101, 0); }), HasSubstr("from 1 to 36600"));
  EXPECT_THAT(errorOf([] { daysFrom(99991231, 2); }), HasSubstr("no day follows 9999-12-31"));
}

TEST(DayList, SortsAndFiltersByEachMeasure) {
  std::vector<DaySummary> days(3);
  for (Seed seed = 0; const auto& [difficulty, ms] : {std::pair(20.0, 50.0), {40, 100}, {30, 17}}) {
    days[seed] = {.seed = seed,
                  .reach = {seed != 1, seed != 1 ? 100.0 : 50.0},
                  .whole = {difficulty, Passage{.window = {.ms = ms}}}};
    ++seed;
  }
  const auto seeds = [&](const DayFilter& filter, const DayOrder& order) {
    std::vector<Seed> listed;
    for (const DaySummary* day : listDays(days, filter, order)) listed.push_back(day->seed);
    return listed;
  };
  EXPECT_THAT(seeds({}, {DayOrder::By::Measure, DayMeasure::Difficulty, true}), ElementsAre(1, 2, 0));
  EXPECT_THAT(seeds({}, {DayOrder::By::Reach}), ElementsAre(1, 0, 2));
  EXPECT_THAT(seeds({.measure = DayMeasure::Tightest, .threshold = 50}, {}), ElementsAre(0, 2));
  EXPECT_THAT(seeds({.threshold = 30}, {}), ElementsAre(1, 2));
  EXPECT_THAT(seeds({.blockedOnly = true}, {}), ElementsAre(1));
}

TEST(Rates, ShowTheObstacleThatOnlySomeDevicesPass) {
  using enum UnevenObstacle::Fate;
  const RateComparison comparison = compareRates(*makeCourse(standInGame(), 20270120));
  ASSERT_EQ(comparison.uneven.size(), 1);
  EXPECT_THAT(comparison.uneven[0].fates, ElementsAre(Blocked, Passed, Passed, Passed));
  EXPECT_GT(comparison.uneven[0].windows[1].ms, 0);
  EXPECT_EQ(comparison.drifts[1].ending, Ending::Finish);
  EXPECT_EQ(comparison.drifts[1].metres, 0);
  // Shorter frames follow a rising speed curve more closely, so the runner gets ahead.
  EXPECT_GT(comparison.drifts[2].metres, 0);
  EXPECT_GT(comparison.drifts[2].distance, 1000);
}

TEST(Overlaps, AreFoundWhereOneDaysDrawsRunIntoAnothers) {
  const std::uint32_t start = 0xFFFFFF00;
  const std::vector<DaySummary> days{{.seed = 1, .start = stateAfter(start, 700), .draws = 1000},
                                     {.seed = 2, .start = start, .draws = 1000},
                                     {.seed = 3, .start = stateAfter(start, 1699), .draws = 1000},
                                     {.seed = 4, .start = stateAfter(start, 2699), .draws = 1000}};
  EXPECT_THAT(findOverlaps(*standInGame(), days),
              ElementsAre(Overlap{1, 3, 999, 1, false}, Overlap{2, 1, 700, 300, true}));
}

TEST(Overlaps, AreFoundWithDaysDecadesAway) {
  const std::vector overlaps = findOverlapsInCentury(standInGame(), scanDays(standInGame(), daysFrom(20270129, 2), {}));
  const auto found = std::ranges::find(overlaps, 20270130U, &Overlap::leader);
  ASSERT_NE(found, overlaps.end());
  EXPECT_EQ(found->follower, 20730107);
  EXPECT_FALSE(found->worthWarning());
  EXPECT_EQ(makeCourse(standInGame(), found->leader)->draws.at(found->shift).value,
            makeCourse(standInGame(), found->follower)->draws[0].value);
}

TEST(Fix, PatchesOneDrawByLittleAndLeavesTheRest) {
  const Repair repair = repairOf(standInGame(), 20270120, 0);
  ASSERT_TRUE(repair.passable);
  ASSERT_EQ(repair.changes.size(), 1);
  EXPECT_NEAR(repair.changes[0].after, repair.changes[0].before, 0.02);
  const Rules fixed = withRepairs(standInRules(), {&repair, 1});
  EXPECT_TRUE(finishableAtAllRates(fixed, 20270120));
  const Repair again = repairOf(makeGame(fixed), 20270120);
  EXPECT_TRUE(again.passable && again.changes.empty());
}

TEST(Fix, LeavesTheWindowAskedForAroundEachRepair) {
  const auto tightestNearRepairs = [](Seed seed, double windowMs) {
    const Repair repair = repairOf(standInGame(), seed, windowMs);
    const CoursePtr course = makeCourse(makeGame(withRepairs(standInRules(), {&repair, 1})), seed);
    double tightest = 1000;
    for (const double hz : {30, 60}) {
      const Solution solution = solveDay(*course, hz);
      for (const DrawChange& change : repair.changes) {
        const Segment& segment = course->segments[change.segment];
        tightest = std::min(tightest, solution.tightest(segment.start, segment.end + 1)->window.ms);
      }
    }
    return tightest;
  };
  for (const Seed seed : {20270120, 20271222}) {
    EXPECT_LT(tightestNearRepairs(seed, 0), 50) << seed;
    EXPECT_GE(tightestNearRepairs(seed, fairWindowMs), 50) << seed;
  }
}

TEST(Fix, SettlesForLessWhenTheWindowCannotBeHad) {
  Rules rules = standInRules();
  rules.limits.maxDistance = 140;
  rules.stages[0].gapChance = 1;
  rules.stages[0].gapSize = {7, 14};
  const Repair repair = repairOf(makeGame(rules), 20270120, 1000);
  EXPECT_TRUE(repair.passable && !repair.changes.empty());
  EXPECT_EQ(repair.patches, repairOf(makeGame(rules), 20270120, 0).patches);
  EXPECT_THAT(errorOf([] { repairOf(standInGame(), 20270120, -1); }), HasSubstr("from 0 to 1000 ms"));
}

TEST(Fix, KeepsADaysOwnPatchesAndGivesUpOnHopelessRules) {
  Rules rules = standInRules();
  rules.patches[20270120][3]["wallAt"] = 0.123;
  EXPECT_EQ(repairOf(makeGame(rules), 20270120).patches.at(3).at("wallAt"), 0.123);

  rules.limits.maxDistance = 140;
  rules.stages[0].gapChance = 1;
  rules.stages[0].gapSize = {40, 50};
  const Repair hopeless = repairOf(makeGame(rules), 20270120);
  EXPECT_FALSE(hopeless.passable);
  EXPECT_EQ(withRepairs(rules, {&hopeless, 1}), rules);
  EXPECT_THAT(errorOf([] { repairOf(standInGame(), 42); }), HasSubstr("no date"));
  EXPECT_THAT(errorOf([&] { repairOf(courseOfBoxes(rules, {})->game, 20270120); }), HasSubstr("script"));
}

RC_GTEST_PROP(Fix, MakesRandomDaysPassableInHundredths, (std::uint32_t seed)) {
  Rules rules = randomRules(seed, 150);
  rules.physics.airJumps = std::min(rules.physics.airJumps, 1);
  const Repair repair = repairOf(makeGame(rules), 20270101);
  RC_ASSERT(repair.passable == finishableAtAllRates(withRepairs(rules, {&repair, 1}), 20270101));
  for (const DrawChange& change : repair.changes) RC_ASSERT(change.after == std::round(change.after * 100) / 100);
}

}  // namespace
}  // namespace courselab::test
