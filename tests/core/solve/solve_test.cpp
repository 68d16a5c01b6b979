#include "core/solve/solve.hpp"

#include <cmath>

#include "core/random/mulberry32.hpp"
#include "core/rules/rules_file.hpp"
#include "core/sim/replay.hpp"
#include "core/solve/difficulty.hpp"
#include "core/solve/prospects.hpp"
#include "core/solve/tick_runs.hpp"
#include "tests/core/solve/exhaustive.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/files.hpp"
#include "tests/support/random_rules.hpp"

namespace courselab::test {
namespace {

bool replaysToItsReach(const Course& course, const Solution& solution) {
  const Outcome outcome = replay(course, solution.line);
  return outcome.distance == solution.reach.distance && outcome.runner.ended() &&
         (outcome.runner.ending == Ending::Finish) == solution.reach.finishable &&
         outcome.frames == solution.line.frames.size();
}

void checkWindow(const Window& window, const std::vector<Tick>& takeOffs, bool exact) {
  TickRuns runs;
  for (const Tick tick : takeOffs) runs.add(tick, 1);
  if (exact) {
    RC_ASSERT(static_cast<Tick>(window.frames) == runs.longest().count);
    RC_ASSERT(static_cast<Tick>(window.firstFrame) == runs.longest().first);
  }
  for (std::uint32_t frame = 0; frame < window.frames; ++frame) {
    RC_ASSERT(std::ranges::contains(takeOffs, static_cast<Tick>(window.firstFrame + frame)));
  }
}

void checkAgainstExhaustiveSearch(const Course& course, double hz) {
  const Exhaustive expected(course, hz);
  const Pace pace(*course.game, hz);
  const Solution solution = solveDay(course, pace);
  RC_ASSERT(solution.reach.distance == expected.reach());
  RC_ASSERT(solution.reach.finishable == expected.finishable());
  RC_ASSERT(replaysToItsReach(course, solution));
  const Physics& physics = course.rules().physics;
  for (const Passage& passage : solution.passages) {
    const Tick arrival = arrivalAt(passage.obstacle, pace, physics);
    RC_ASSERT(!passage.needsPress || !passage.window.empty());
    checkWindow(passage.singleJump, expected.takeOffs(arrival, 0), physics.airJumps <= 1);
    const std::vector<Tick> takeOffs = expected.takeOffs(arrival, 1);
    if (physics.airJumps == 1 && !takeOffs.empty()) checkWindow(passage.window, takeOffs, true);
  }
}

double oneOf(std::uint32_t seed, std::uint64_t choice, const std::vector<double>& values) {
  return values[static_cast<std::size_t>(drawValue(~seed, choice) * static_cast<double>(values.size()))];
}

/// Rates at which the exhaustive search stays small, some of them below the cap on dt.
double rateFor(std::uint32_t seed, int airJumps) {
  return Range{6, std::array{144.0, 36.0, 16.0, 12.0, 9.0}[airJumps]}.lerp(drawValue(~seed, 0));
}

TEST(Reach, MatchesEveryExpectedDayToTheBit) {
  for (const Json& expected : vectorLines("reach.jsonl")) {
    const CoursePtr course = makeCourse(standInGame(), expected["seed"]);
    const Solution solution = solveDay(*course, expected["hz"].get<double>());
    EXPECT_EQ(solution.reach.finishable, expected["finishable"]) << expected;
    EXPECT_EQ(solution.reach.distance, expected["reach"]) << expected;
    EXPECT_EQ(solution.reach.blocker.has_value(), !solution.reach.finishable) << expected;
    EXPECT_EQ(solution.reach, findReach(*course, solution.hz)) << expected;
    EXPECT_TRUE(replaysToItsReach(*course, solution)) << expected;
  }
}

RC_GTEST_PROP(Solver, AgreesWithAnExhaustiveSearchOnRandomRules, (std::uint32_t seed)) {
  const Rules rules = randomRules(seed, 220);
  checkAgainstExhaustiveSearch(*makeCourse(makeGame(rules), seed), rateFor(seed, rules.physics.airJumps));
}

RC_GTEST_PROP(Solver, AgreesWithAnExhaustiveSearchOnOddRules, (std::uint32_t seed)) {
  Rules rules = randomRules(seed, 100);
  rules.physics.airJumps = static_cast<int>(seed % 5);
  rules.physics.dtCap = 0.2;
  rules.physics.stepUp = oneOf(seed, 1, {0.0, 0.3, 1.5});
  rules.physics.halfWidth = oneOf(seed, 2, {0.0, 0.4, 2.0});
  rules.physics.jump = oneOf(seed, 3, {0.0, 5.0, 14.0, 14.0});
  rules.physics.killY = oneOf(seed, 4, {0.0, -3.0, -12.0});
  rules.terrain.wallWidth = oneOf(seed, 5, {0.05, 1.0, 9.0});
  const double scale = oneOf(seed, 6, {1.0, 2.0, 4.0});
  for (Stage& stage : rules.stages) {
    stage.gapSize.high *= scale;
    stage.wallHeight.high *= scale;
  }
  checkAgainstExhaustiveSearch(*makeCourse(makeGame(rules), seed), rateFor(seed, rules.physics.airJumps));
}

RC_GTEST_PROP(Solver, AgreesWithAnExhaustiveSearchAmongHazardsAndFloatingBoxes, (std::uint32_t seed)) {
  const Rules rules = randomRules(seed, 100);
  const SpeedFunction speed = [](double x) { return x < 40 ? 9 + (x / 8) : 11.0; };
  const CoursePtr course = courseOfBoxes(rules, randomBoxes(seed, 100), seed % 2 == 0 ? speed : SpeedFunction());
  checkAgainstExhaustiveSearch(*course, rateFor(seed, rules.physics.airJumps));
}

RC_GTEST_PROP(Solver, SolvesUpToSixteenAirJumps, (std::uint32_t seed)) {
  Rules rules = randomRules(seed, 600);
  rules.physics.airJumps = 3 + static_cast<int>(seed % 14);
  rules.stages[1].gapSize.high *= oneOf(seed, 7, {1.0, 8.0, 40.0});
  rules.stages[2].wallHeight.high *= oneOf(seed, 8, {1.0, 4.0, 20.0});
  const CoursePtr course = makeCourse(makeGame(rules), seed);
  const Solution solution = solveDay(*course, 20);
  RC_ASSERT(replaysToItsReach(*course, solution));
  --rules.physics.airJumps;
  RC_ASSERT(findReach(*makeCourse(makeGame(rules), seed), 20).distance <= solution.reach.distance);
}

Rules rulesWith(const std::function<void(Rules&)>& change) {
  Rules rules = standInRules();
  rules.limits.maxDistance = 100;
  rules.speed = {{0, 10}};
  change(rules);
  return rules;
}

TEST(Windows, AreTheTakeOffsThatClearAHole) {
  const Rules rules = rulesWith([](Rules& each) { each.physics.halfWidth = 0; });
  const Solution narrow = solveDay(*courseOfBoxes(rules, {{.x0 = -1, .x1 = 30.05}, {.x0 = 34.05, .x1 = 200}}), 100);
  ASSERT_EQ(narrow.passages.size(), 1);
  // A jump lasts 0.64 s, and so covers 6.4 m: 2.4 m more than the hole, and a little for stepping up.
  EXPECT_NEAR(narrow.passages[0].singleJump.ms, 260, 10);
  EXPECT_NEAR(narrow.passages[0].singleJump.to, 30, 1e-9);
  EXPECT_GT(narrow.passages[0].window.ms, 700);
  EXPECT_FALSE(narrow.passages[0].needsAirJump());
  ASSERT_EQ(narrow.line.presses.size(), 1);
  EXPECT_NEAR(narrow.line.presses[0], 288, 1);

  const Solution wide = solveDay(*courseOfBoxes(rules, {{.x0 = -1, .x1 = 30.05}, {.x0 = 40.05, .x1 = 200}}), 100);
  EXPECT_TRUE(wide.passages[0].singleJump.empty());
  EXPECT_EQ(wide.passages[0].airJumps, 1);
  EXPECT_EQ(wide.line.presses.size(), 2);
  const double tightness = 100 / wide.tightest()->window.ms;
  EXPECT_DOUBLE_EQ(difficultyOf(wide), 2 * tightness * tightness * 100);
  const std::vector curve = difficultyCurve(wide, 100, 4);
  ASSERT_EQ(curve.size(), 4);
  EXPECT_EQ(curve[0].difficulty, 0);
  EXPECT_DOUBLE_EQ(curve[1].difficulty, 4 * difficultyOf(wide));
}

TEST(Windows, TellWhenNoPressIsNeededAndWhenOnlyAnAirJumpWillDo) {
  const std::vector<Box> drop{{.x0 = -1, .x1 = 30}, {.x0 = 32, .x1 = 200, .top = -4}};
  const Solution dropped = solveDay(*courseOfBoxes(rulesWith([](Rules&) {}), drop));
  EXPECT_FALSE(dropped.passages[0].needsPress);
  EXPECT_EQ(dropped.tightest(), nullptr);
  EXPECT_TRUE(dropped.line.presses.empty());

  const std::vector<Box> roofed{{.x0 = -1, .x1 = 30},
                                {.x0 = 5, .x1 = 30.5, .top = 30, .bottom = 0.1, .kind = BoxKind::Hazard},
                                {.x0 = 36, .x1 = 200}};
  const Solution late = solveDay(*courseOfBoxes(rulesWith([](Rules& each) {
                                                  each.terrain.runway = 1;
                                                  each.physics.jump = 9;
                                                }),
                                                roofed));
  EXPECT_TRUE(late.reach.finishable);
  EXPECT_EQ(late.passages.back().airJumps, 1);
  EXPECT_GT(late.passages.back().window.from, 30);
}

TEST(Reach, EndsInAFallWhereTheCourseStops) {
  const CoursePtr course = courseOfBoxes(rulesWith([](Rules&) {}), {{.x0 = -1, .x1 = 30}});
  const Solution solution = solveDay(*course);
  EXPECT_EQ(replay(*course, solution.line).runner.ending, Ending::Fall);
  EXPECT_EQ(solution.reach.distance, Exhaustive(*course, 60).reach());
  EXPECT_EQ(solution.reach.blocker->x0, 30);
}

TEST(Reach, IsBlockedAtOnceByGroundThatBeginsTooHigh) {
  const Reach reach = findReach(*courseOfBoxes(standInRules(), {{.x0 = 0, .x1 = 30, .top = 0.4}}));
  EXPECT_LT(reach.distance, 1);
  EXPECT_EQ(reach.blocker.value().kind, ObstacleKind::Wall);
}

TEST(Reach, NamesTheWallBeforeTheHoleThatBlocks) {
  const Reach reach = findReach(*makeCourse(standInGame(), 20270103));
  EXPECT_EQ(reach.blocker->segment, 680);
  EXPECT_EQ(describeBlock(reach).text(), "a hole 11.2 m wide and 1.4 m down, 6.6 m after a wall 2.5 m high");
}

TEST(Solver, RefusesWhatPassesItsLimits) {
  const CoursePtr day = makeCourse(standInGame(), 20270101);
  for (const double hz : {0.0, -60.0, 1001.0, std::nan("")}) {
    EXPECT_THAT(errorOf([&] { findReach(*day, hz); }), HasSubstr("from 1 to 1000 Hz"));
  }
  const Rules slow = rulesWith([](Rules& each) { each.speed = {{0, 0.01}}; });
  EXPECT_THAT(errorOf([&] { findReach(*makeCourse(makeGame(slow), 1), 1000); }), HasSubstr("over 5000000 frames"));
  const std::vector<Box> heap(65, {.x0 = -1, .x1 = 30, .bottom = -1});
  EXPECT_THAT(errorOf([&] { findReach(*courseOfBoxes(standInRules(), heap)); }), HasSubstr("over 64 boxes overlap"));

  const Pace pace(*day->game, 60);
  const Relief relief(*day, pace);
  Flights flights(relief);
  flights.spend(maxSolverSteps, 0);
  EXPECT_THAT(errorOf([&] { bestProspects(flights); }), HasSubstr("more ways to fly there than its limit"));
}

TEST(Solver, CopesWithRulesAtTheirExtremes) {
  const std::vector<std::function<void(Rules&)>> changes{
      [](Rules& each) { each.physics.gravity = 1e-300; },
      [](Rules& each) { each.physics.gravity = 1e6; },
      [](Rules& each) { each.physics.jump = each.physics.airJump = 1e6; },
      [](Rules& each) { each.physics.jump = each.physics.airJump = 0; },
      [](Rules& each) { each.physics.killY = -1e6; },
      [](Rules& each) { each.physics.stepUp = 1e6; },
      [](Rules& each) { each.physics.halfWidth = 100; },
      [](Rules& each) { each.speed = {{0, 1e6}}; }};
  for (const auto& change : changes) {
    Rules rules = rulesWith(change);
    rules.limits.maxDistance = 200;
    const CoursePtr course = makeCourse(makeGame(rules), 20270101);
    EXPECT_TRUE(replaysToItsReach(*course, solveDay(*course, 30))) << &change - changes.data();
  }
}

}  // namespace
}  // namespace courselab::test
