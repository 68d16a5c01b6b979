#include "core/guide/course_svg.hpp"
#include "core/guide/stage_guide.hpp"
#include "core/rules/rules_file.hpp"
#include "core/sim/replay.hpp"
#include "tests/support/checks.hpp"

namespace courselab::test {
namespace {

using testing::Not;

GamePtr gameWithStageName(const std::string& name) {
  Rules rules = standInRules();
  rules.name = rules.stages[0].name = name;
  return makeGame(rules);
}

TEST(StageGuide, ListsEveryStageWithATimeThatTheBestLineCannotBeat) {
  const std::vector rows = stageRows(*standInGame());
  ASSERT_EQ(rows.size(), 22);
  EXPECT_EQ(rows[3].speed->low, 12);
  EXPECT_EQ(rows.back().to, 20000);
  const Pace pace(*standInGame(), 144);
  for (const StageRow& row : rows) {
    const double seconds = pace.firstTick([&](double x) { return x >= row.stage->from; }) / 144.0;
    EXPECT_LE(*row.earliestSeconds, seconds);
    EXPECT_GT(*row.earliestSeconds, seconds - 0.2);
  }
  EXPECT_THAT(stageGuide(*standInGame(), GuideFormat::Markdown),
              AllOf(HasSubstr("stand-in rules"), HasSubstr("| 4 | Station | 600 | 900 | 12.0 | 12.6 |")));
  EXPECT_THAT(stageGuide(*standInGame(), GuideFormat::Csv),
              HasSubstr("\r\n4,Station,600,900,12.0,12.6,57.5,42,4.7,21,1.3\r\n"));
}

TEST(StageGuide, LeavesOutStagesPastTheFinish) {
  Rules rules = standInRules();
  rules.limits.maxDistance = 500;
  const GamePtr game = makeGame(rules);
  EXPECT_EQ(stageRows(*game).size(), 3);
  EXPECT_EQ(stageRows(*game).back().to, 500);
}

TEST(StageGuide, KeepsNamesAsText) {
  const GamePtr game = gameWithStageName("=<script>|*a*\n\"&{0}");
  EXPECT_THAT(stageGuide(*game, GuideFormat::Html),
              AllOf(Not(HasSubstr("<script")), HasSubstr("=&#60;script&#62;|*a* &#34;&#38;{0}")));
  EXPECT_THAT(stageGuide(*game, GuideFormat::Markdown), HasSubstr(R"(| =\<script\>\|\*a\* "\&{0} |)"));
  EXPECT_THAT(stageGuide(*game, GuideFormat::Csv), HasSubstr("1,\"'=<script>|*a*\n\"\"&{0}\",0,"));
  EXPECT_THAT(stageGuide(*game, GuideFormat::Csv, Language::Japanese), testing::StartsWith("\uFEFFステージ,"));
}

TEST(CourseSvg, DrawsTheStretchWithWhatCallersAddAsText) {
  const CoursePtr course = makeCourse(gameWithStageName("<b>"), 20270103);
  CoursePicture picture{
      .from = 0, .to = 100, .marks = {{50, "<mark>"}, {500, "out of sight"}}, .spans = {{10, 20, "a&b"}}};
  picture.tracks.push_back(pictureTrack(*course, {.frames = std::vector(600, 16.0)}, "<idle>"));
  ASSERT_TRUE(picture.tracks[0].end);
  EXPECT_THAT(
      courseSvg(*course, picture),
      AllOf(HasSubstr("2027-01-03, 0 m to 100 m"), HasSubstr("&#60;b&#62;"), HasSubstr("&#60;mark&#62;"),
            HasSubstr("a&#38;b"), HasSubstr("&#60;idle&#62;"), Not(HasSubstr("out of sight")), Not(HasSubstr("nan"))));
}

TEST(CourseSvg, ShowsWhatBlocksADayAndStaysSmallForAllOfIt) {
  const CoursePtr course = makeCourse(standInGame(), 20270103);
  CoursePicture picture{.from = 16950, .to = 17050};
  addSolution(picture, *course, solveDay(*course));
  EXPECT_THAT(courseSvg(*course, picture),
              AllOf(HasSubstr("blocked at 60 Hz"), HasSubstr(">50 ms<"), HasSubstr("stand-in rules")));
  picture.from = 0;
  picture.to = 20000;
  EXPECT_LT(courseSvg(*course, picture).size(), 200'000);
  picture.to = -5;
  EXPECT_THAT(errorOf([&] { courseSvg(*course, picture); }), HasSubstr("cannot be drawn"));
}

}  // namespace
}  // namespace courselab::test
