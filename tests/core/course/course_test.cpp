#include "core/course/course.hpp"

#include "core/course/draw_story.hpp"
#include "core/course/feature.hpp"
#include "core/rules/rules_file.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/scripts.hpp"

namespace courselab::test {
namespace {

RC_GTEST_PROP(Course, DependsOnADrawOnlyIfItIsMarkedUsed, (std::uint32_t seed)) {
  Rules rules = randomRules(seed);
  const CoursePtr course = makeCourse(makeGame(rules), 20270103);
  for (const Draw& draw : course->draws) {
    if (!draw.used) rules.patches[20270103][draw.segment][std::string(course->nameAt(draw.name))] = 0.5;
  }
  RC_ASSERT(makeCourse(makeGame(rules), 20270103)->boxes == course->boxes);
}

RC_GTEST_PROP(Course, BuildsUpToItsOwnBoxes, (std::uint32_t seed)) {
  const CoursePtr course = makeCourse(makeGame(randomRules(seed)), seed);
  for (std::size_t index = 0; index < course->segments.size(); ++index) {
    const Segment& segment = course->segments[index];
    const SegmentShape shape = shapeSoFar(*course, index, segment.drawCount);
    const Box& last = shape.wall.value_or(shape.ground);
    RC_ASSERT(last.x0 == course->boxesOf(segment).back().x0 && last.top == course->boxesOf(segment).back().top);
    RC_ASSERT(!shapeSoFar(*course, index, 0).wall);
  }
}

TEST(Course, TakesAPatchedDrawAndThenReplacesIt) {
  Rules rules = standInRules();
  rules.patches[20261025][0]["length"] = 0;
  const CoursePtr course = makeCourse(makeGame(rules), 20261025);
  EXPECT_EQ(course->segments[0].end, 44);
  EXPECT_EQ(course->draws[0].value, 0.8600635074544698);
  EXPECT_EQ(course->draws[7].applied, 0.6895683489274234);
  EXPECT_EQ(makeCourse(makeGame(rules), 20261026)->boxes, makeCourse(standInGame(), 20261026)->boxes);
}

TEST(Course, RefusesAScriptThatPilesUpBoxes) {
  const GamePtr game =
      scriptedGame("export const create = () => ({ x }) => ({ end: x + 1, boxes: [{ x0: x, x1: 1e6, top: 0 }] });");
  EXPECT_THAT(errorOf([&] { makeCourse(game, 20270103); }), HasSubstr("At 500 m the script puts over 500 boxes"));
}

TEST(Feature, LeadsFromAPointToTheDrawThatSizedIt) {
  const CoursePtr course = makeCourse(standInGame(), 20261025);
  const auto nameAt = [&](double x, double y) {
    return course->nameAt(course->draws[featureAt(*course, x, y, 0.1)->draw.value()].name);
  };
  EXPECT_EQ(nameAt(87, 0.5), "wallHeight");
  EXPECT_EQ(nameAt(86.4, 0.5), "wallHeight");
  EXPECT_EQ(nameAt(87, -1), "length");
  EXPECT_EQ(nameAt(92, 3), "gapSize");
  EXPECT_EQ(describeFeature(*course, *featureAt(*course, 0, 0, 0)).text(), "Runway");
  EXPECT_EQ(tellDraw(*course, 20).result.text(), "a wall 1.08 m high");
}

}  // namespace
}  // namespace courselab::test
