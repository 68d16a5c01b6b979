#include "core/sim/playback.hpp"

#include "core/sim/live_run.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/files.hpp"
#include "tests/support/random_rules.hpp"

namespace courselab::test {
namespace {

Playback firstExpectedRun() {
  const std::string runs = fileText("tests/data/vectors/runs.jsonl");
  const Json run = Json::parse(runs.substr(0, runs.find('\n')));
  return {makeCourse(standInGame(), run["seed"]), {run["frames"], run["presses"]}};
}

bool seekingBackEqualsStraightPlay(const Playback& playback) {
  std::vector<Runner> straight(1);
  Stepper stepper(*playback.course());
  for (Runner runner; !runner.ended() && straight.size() <= playback.recording().frames.size();
       straight.push_back(runner)) {
    const std::size_t frame = straight.size() - 1;
    stepper.step(runner, playback.recording().frames[frame],
                 std::ranges::contains(playback.recording().presses, frame));
  }
  if (playback.end() + 1 != straight.size()) return false;
  for (std::size_t position = straight.size(); position-- > 0;) {
    if (playback.runnerAt(position) != straight[position]) return false;
    if (playback.runnerAt(playback.positionAtTime(playback.secondsAt(position))).x != straight[position].x)
      return false;
    if (playback.runnerAt(playback.positionAtDistance(straight[position].x)).x != straight[position].x) return false;
  }
  return true;
}

TEST(Playback, SeeksBackToEveryFrameOfARealRun) {
  EXPECT_TRUE(seekingBackEqualsStraightPlay(firstExpectedRun()));
}

RC_GTEST_PROP(Playback, SeeksBackToEveryFrameUnderAnyRules, (std::uint32_t seed)) {
  RC_ASSERT(seekingBackEqualsStraightPlay({makeCourse(makeGame(randomRules(seed)), seed), randomRecording(seed, 800)}));
}

TEST(Playback, MarksCappedEmptyAndDroppedFramesAndWastedPresses) {
  const Playback playback(makeCourse(standInGame(), 1), {{16, 17, 0, 17, 33, 16, 50, 17, 900, 17, 17}, {0, 1, 3}});
  EXPECT_THAT(playback.oddFrames(), testing::ElementsAre(2, 4, 6, 8));
  EXPECT_FALSE(playback.cappedIn(4));
  EXPECT_TRUE(playback.cappedIn(6));
  EXPECT_TRUE(playback.jumpedIn(1));
  EXPECT_FALSE(playback.jumpedIn(3));
}

TEST(Playback, PlaysAnEditedRunOnToItsEnd) {
  const CoursePtr course = makeCourse(standInGame(), 20261025);
  Recording recording{{16, 16}, {1}};
  setPressed(recording, 0, true);
  setPressed(recording, 1, false);
  playOut(*course, recording, 16);
  EXPECT_THAT(recording.presses, testing::ElementsAre(0));
  EXPECT_NEAR(replay(*course, recording).distance, 86.1, 0.2);
}

RC_GTEST_PROP(LiveRun, RecordsWhatReplaysToTheSameState, (std::uint32_t seed)) {
  LiveRun live(makeCourse(makeGame(randomRules(seed)), seed));
  const Recording hands = randomRecording(seed, 800);
  for (std::size_t frame = 0; frame < 800; ++frame)
    live.step(hands.frames[frame], std::ranges::contains(hands.presses, frame));
  RC_ASSERT(replay(*live.course(), live.recording()).runner == live.runner());
}

}  // namespace
}  // namespace courselab::test
