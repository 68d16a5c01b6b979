#include "core/solve/solve.hpp"

#include "core/rules/rules_file.hpp"
#include "core/sim/replay.hpp"
#include "core/solve/difficulty.hpp"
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

/// Rates at which the exhaustive search stays small, some of them below the cap on dt.
double rateFor(int airJumps) {
  return *rc::gen::resize(100, rc::gen::inRange(6, std::array{145, 50, 20, 12, 9}[airJumps]));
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
  const Rules rules = randomRules(seed, 150);
  checkAgainstExhaustiveSearch(*makeCourse(makeGame(rules), seed), rateFor(rules.physics.airJumps));
}

RC_GTEST_PROP(Solver, AgreesWithAnExhaustiveSearchOnOddRules, (std::uint32_t seed)) {
  Rules rules = randomRules(seed, 100);
  rules.physics.airJumps = static_cast<int>(seed % 5);
  rules.physics.dtCap = 0.2;
  rules.physics.stepUp = *rc::gen::element(0.0, 0.3, 1.5);
  rules.physics.halfWidth = *rc::gen::element(0.0, 0.4, 2.0);
  rules.physics.jump = *rc::gen::element(0.0, 5.0, 14.0, 14.0);
  rules.physics.killY = *rc::gen::element(0.0, -3.0, -12.0);
  rules.terrain.wallWidth = *rc::gen::element(0.05, 1.0, 9.0);
  const double scale = *rc::gen::element(1.0, 2.0, 4.0);
  for (Stage& stage : rules.stages) {
    stage.gapSize.high *= scale;
    stage.wallHeight.high *= scale;
  }
  checkAgainstExhaustiveSearch(*makeCourse(makeGame(rules), seed), rateFor(rules.physics.airJumps));
}

RC_GTEST_PROP(Solver, AgreesWithAnExhaustiveSearchAmongHazardsAndFloatingBoxes, (std::uint32_t seed)) {
  const Rules rules = randomRules(seed, 100);
  const SpeedFunction speed = [](double x) { return x < 40 ? 9 + (x / 8) : 11.0; };
  const CoursePtr course = courseOfBoxes(rules, randomBoxes(seed, 100), seed % 2 == 0 ? speed : SpeedFunction());
  checkAgainstExhaustiveSearch(*course, rateFor(rules.physics.airJumps));
}

}  // namespace
}  // namespace courselab::test
