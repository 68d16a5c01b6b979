#include "core/sim/replay.hpp"

#include "core/solve/solve.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/files.hpp"
#include "tests/support/random_rules.hpp"

namespace courselab::test {
namespace {

TEST(Replay, MatchesEveryExpectedRunToTheBit) {
  const auto runs = vectorLines("runs.jsonl");
  const auto expected = vectorLines("runs.expected.jsonl");
  int replayed = 0;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    if (!expected[i].contains("replay")) continue;
    const Outcome outcome =
        replay(*makeCourse(standInGame(), runs[i]["seed"]), {runs[i]["frames"], runs[i]["presses"]});
    const Json got = {{"end", endingName(outcome.runner.ending)},
                      {"frames", outcome.frames},
                      {"distance", outcome.distance},
                      {"x", outcome.runner.x},
                      {"y", outcome.runner.y},
                      {"vy", outcome.runner.vy}};
    EXPECT_EQ(got, expected[i]["replay"]) << expected[i]["id"];
    ++replayed;
  }
  EXPECT_EQ(replayed, 44);
}

TEST(Replay, EndsOpenWhenTheRecordingRunsOut) {
  const Outcome outcome = replay(*makeCourse(standInGame(), 20270103), {.frames = {1000, 0}});
  EXPECT_EQ(outcome.runner.ending, Ending::Open);
  EXPECT_EQ(outcome.frames, 2);
  EXPECT_EQ(outcome.distance, 9 * 0.05);
  EXPECT_EQ(outcome.gameSeconds, 0.05);
}

TEST(Replay, StopsAtTheFinishAndCountsNoFurther) {
  Rules rules = standInGame()->rules();
  rules.limits.maxDistance = 10;
  const Outcome outcome = replay(*makeCourse(makeGame(rules), 1), {.frames = std::vector(100, 50.0)});
  EXPECT_EQ(outcome.runner.ending, Ending::Finish);
  EXPECT_EQ(outcome.frames, 23);
  EXPECT_EQ(outcome.distance, 10);
}

void expectLeapsToMatchSteps(const Course& course, const Recording& recording, std::size_t leap) {
  Replayer leaping(course, recording);
  Replayer stepping(course, recording);
  while (!stepping.done()) {
    for (std::size_t frame = 0; frame < leap && !stepping.done(); ++frame) stepping.step();
    leaping.playTo(leaping.played() + leap);
    RC_ASSERT(leaping.played() == stepping.played());
    RC_ASSERT(leaping.runner() == stepping.runner());
    RC_ASSERT(leaping.clocks().wallMs == stepping.clocks().wallMs);
    RC_ASSERT(leaping.outcome().gameSeconds == stepping.outcome().gameSeconds);
  }
}

RC_GTEST_PROP(Replayer, LeapsToWhereItsStepsLead, (std::uint32_t seed)) {
  Rules rules = randomRules(seed);
  const std::size_t leap = 1 + (seed % 400);
  const CoursePtr course = makeCourse(makeGame(rules), seed);
  expectLeapsToMatchSteps(*course, randomRecording(seed, 3000), leap);
  expectLeapsToMatchSteps(*course, solveDay(*course).line, leap);
  // Random presses die early, unless there is nothing in the way.
  rules.terrain.runway = rules.limits.maxDistance;
  expectLeapsToMatchSteps(*makeCourse(makeGame(rules), seed), randomRecording(seed, 3000), leap);
}

RC_GTEST_PROP(Footing, FindsTheFloorThatASearchOfEveryBoxFinds, (std::uint32_t seed)) {
  const CoursePtr course = makeCourse(makeGame(randomRules(seed)), seed);
  const double halfWidth = course->rules().physics.halfWidth;
  Footing footing(*course);
  double x = 0;
  for (const double stride : randomRecording(seed, 1000).frames) {
    x += stride / 30;
    footing.moveTo(x);
    double floor = bottomless;
    for (const Box& box : course->boxes) {
      if (box.x0 < x + halfWidth && box.x1 > x - halfWidth) floor = std::max(floor, box.top);
    }
    RC_ASSERT(footing.floor() == floor);
  }
}

RC_GTEST_PROP(ArrivalTimes, AreNeverBeatenByAnyFrames, (std::uint32_t seed)) {
  Rules rules = randomRules(seed);
  rules.terrain.runway = 1000;
  const CoursePtr course = makeCourse(makeGame(rules), seed);
  const Outcome outcome = replay(*course, randomRecording(seed, 3000));
  const double earliest = course->game->arrivalTimes().earliest(outcome.distance);
  RC_ASSERT(earliest <= outcome.gameSeconds);
  RC_ASSERT(earliest > outcome.gameSeconds - 0.5);
}

}  // namespace
}  // namespace courselab::test
