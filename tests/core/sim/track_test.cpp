#include "core/sim/track.hpp"

#include "tests/support/checks.hpp"
#include "tests/support/files.hpp"

namespace courselab::test {
namespace {

TEST(Track, OfAnyRealRunStaysClearOfItsOwnCourseAndNotOfAnother) {
  const CoursePtr course = makeCourse(standInGame(), 20261025);
  const CoursePtr nextDay = makeCourse(standInGame(), 20261026);
  for (const Json& run : vectorLines("runs.jsonl")) {
    if (!run.contains("frames")) continue;
    const Track track = trackOf(*course, {run["frames"], run["presses"]});
    EXPECT_THAT(boxesPassedThrough(*course, track), testing::IsEmpty()) << run["id"];
    EXPECT_THAT(boxesPassedThrough(*nextDay, track), testing::Not(testing::IsEmpty())) << run["id"];
  }
}

TEST(Track, ReadsBackAsWrittenAndInOtherSpellings) {
  const ScratchFolder folder;
  const Track track = trackOf(*makeCourse(standInGame(), 20261025), {{50, 50, 20}, {1}}, "ゴースト");
  const Track read = loadTrack(folder.write("a.json", jsonText(trackToJson(track))));
  EXPECT_EQ(read.points, (std::vector<TrackPoint>{{0, 0}, {0.45, 0}, {0.9, 0.68}, {1.08, 0.93}}));
  EXPECT_EQ(read.name, "ゴースト");
  EXPECT_EQ(read.seed, 20261025);
  EXPECT_EQ(loadTrack(folder.write("b.json", R"([{"distance": 0, "height": 0}, {"x": 2, "y": 1}])")).heightAt(1), 0.5);
  EXPECT_THAT(errorOf([&] { loadTrack(folder.write("c.json", "[[5, 0], [4, 0]]")); }),
              HasSubstr("c.json: points[1]: the distance 4"));
}

}  // namespace
}  // namespace courselab::test
