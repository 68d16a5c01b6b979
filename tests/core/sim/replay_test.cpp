#include "core/sim/replay.hpp"

#include "core/solve/solve.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/files.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/vector_targets.hpp"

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
  onEachVectorTarget([&] {
    Replayer replayer(course, recording);
    Stepper stepper(course);
    Runner runner;
    Clocks clocks;
    for (std::size_t frame = 0; frame < recording.frames.size() && !runner.ended();) {
      const std::size_t end = std::min(frame + leap, recording.frames.size());
      for (; frame < end && !runner.ended(); ++frame) {
        const double ms = recording.frames[frame];
        stepper.step(runner, ms, std::ranges::binary_search(recording.presses, frame));
        clocks.add(ms, frameSeconds(ms, course.rules().physics));
      }
      replayer.playTo(end);
      RC_ASSERT(replayer.played() == frame && replayer.runner() == runner);
      RC_ASSERT(replayer.clocks().wallMs == clocks.wallMs && replayer.outcome().gameSeconds == clocks.gameSeconds);
    }
    RC_ASSERT(replayer.done());
  });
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
  // Where the speed changes sharply, guessed places are often wrong.
  rules.speed = {{0, 2}, {0.01, 900}, {50, 3}, {51, 400}, {90, 1}, {120, 30}};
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
