#include "core/edit/patching.hpp"

#include "core/course/draw_story.hpp"
#include "core/edit/hazards.hpp"
#include "core/edit/impact.hpp"
#include "core/edit/reshaping.hpp"
#include "core/rules/rules_file.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/random_rules.hpp"

namespace courselab::test {
namespace {

RC_GTEST_PROP(Patching, SetsOneMeasureAndLeavesEveryOtherDraw, (std::uint32_t seed)) {
  const CoursePtr course = makeCourse(makeGame(randomRules(seed)), 20270103);
  const std::size_t segment = seed % course->segments.size();
  using enum DrawRole;
  const DrawRole role = std::array{Length, GapSize, Rise, WallAt, WallHeight}[seed / 7 % 5];
  const double low =
      measureOf(*makeCourse(makeGame(withMeasure(*course, segment, role, -1e9)), 20270103), segment, role);
  const double wanted = (low + measureOf(*course, segment, role)) / 2;
  const CoursePtr patched = makeCourse(makeGame(withMeasure(*course, segment, role, wanted)), 20270103);
  RC_ASSERT(std::abs(measureOf(*patched, segment, role) - wanted) < 0.02);
  for (std::size_t i = 0; i < std::min(course->draws.size(), patched->draws.size()); ++i) {
    RC_ASSERT(i == drawWithRole(*course, segment, role) || patched->draws[i].applied == course->draws[i].applied);
  }
}

TEST(Patching, SwitchingBackLeavesNoPatch) {
  const CoursePtr course = makeCourse(standInGame(), 20261025);
  const CoursePtr noWall = makeCourse(makeGame(withRoll(*course, 2, DrawRole::WallRoll, false)), 20261025);
  EXPECT_EQ(noWall->segments[2].boxCount, 1);
  EXPECT_EQ(withRoll(*noWall, 2, DrawRole::WallRoll, true), standInRules());
  EXPECT_EQ(impactOf(*standInGame(), *noWall->game).days, std::vector<Seed>{20261025});
  EXPECT_THAT(errorOf([] { withRoll(*makeCourse(standInGame(), 42), 0, DrawRole::GapRoll, true); }),
              HasSubstr("raw seed"));
}

TEST(Impact, TellsNamesFromPlay) {
  Rules rules = standInRules();
  rules.stages[0].name = "Yard";
  EXPECT_FALSE(impactOf(*standInGame(), Game(rules)).changesPlay());
  rules.physics.jump = 17;
  const Impact impact = impactOf(*standInGame(), Game(rules));
  EXPECT_TRUE(impact.everyDay);
  EXPECT_THAT(impact.parts, testing::ElementsAre("physics", "stages"));
}

TEST(Hazards, AreNoneInTheStandInAndNameEachBreach) {
  EXPECT_TRUE(hazardsOf(*standInGame()).empty());
  Rules rules = standInRules();
  rules.speed.back().speed = 24;
  EXPECT_EQ(hazardsOf(Game(rules)).at(0).key(), "hazard.overLimit");
  rules.speed = {{0, 24}};
  EXPECT_EQ(hazardsOf(Game(rules)).at(0).key(), "hazard.refused");
  rules = standInRules();
  rules.terrain.wallWidth = 0.3;
  EXPECT_THAT(hazardsOf(Game(rules)).at(0).text(), HasSubstr("from 8900 m"));
}

RC_GTEST_PROP(Reshaping, SplittingAStageChangesNoCourse, (std::uint32_t seed)) {
  Rules rules = randomRules(seed);
  const CoursePtr before = makeCourse(makeGame(rules), seed);
  splitStage(rules, seed % 3);
  RC_ASSERT(makeCourse(makeGame(rules), seed)->boxes == before->boxes);
}

TEST(Reshaping, KeepsPatchesAndPointsInOrder) {
  Rules rules = standInRules();
  addSpareDraw(rules);
  rules.patches[20270103][1]["spare"] = 0.5;
  renameDraw(rules, 7, "cloud");
  EXPECT_EQ(rules.patches[20270103][1].at("cloud"), 0.5);
  removeDraw(rules, 7);
  EXPECT_EQ(rules, standInRules());
  moveSpeedPoint(rules, 1, {9000, 12.34});
  EXPECT_EQ(rules.speed[1], (SpeedPoint{2599, 12.3}));
}

}  // namespace
}  // namespace courselab::test
