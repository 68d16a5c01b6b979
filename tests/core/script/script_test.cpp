#include <tbb/parallel_for.h>

#include "core/random/mulberry32.hpp"
#include "core/sim/replay.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/scripts.hpp"

namespace courselab::test {
namespace {

auto shapesOf(const Course& course) {
  std::vector<std::array<double, 3>> shapes;
  shapes.reserve(course.boxes.size());
  for (const Box& box : course.boxes) shapes.push_back({box.x0, box.x1, box.top});
  return shapes;
}

auto drawsOf(const Course& course) {
  std::vector<std::tuple<double, int, std::string>> draws;
  draws.reserve(course.draws.size());
  for (const Draw& draw : course.draws) draws.emplace_back(draw.value, draw.segment, course.nameAt(draw.name));
  return draws;
}

TEST(Script, TheStandInExampleGivesTheStandInToTheBit) {
  const GamePtr game = loadGame({}, "docs/examples/stand-in.js");
  for (const Seed seed : {20261025U, 20270103U, 20991231U, 0U, 0xFFFFFFFFU}) {
    const CoursePtr scripted = makeCourse(game, seed);
    const CoursePtr table = makeCourse(standInGame(), seed);
    EXPECT_EQ(shapesOf(*scripted), shapesOf(*table));
    EXPECT_EQ(drawsOf(*scripted), drawsOf(*table));
    EXPECT_THAT(std::string(scriptOf(*game)->line(scripted->draws[9].line)), HasSubstr("gapSize = rand()"));
  }
}

TEST(Script, ThePixelExampleTurnsSpritesIntoBoxes) {
  const CoursePtr course = makeCourse(loadGame({}, "docs/examples/pixels.js"), 20270103);
  const auto spike = std::ranges::find(course->boxes, BoxKind::Hazard, &Box::kind);
  ASSERT_NE(spike, course->boxes.end());
  EXPECT_EQ(course->nameAt(spike->label), "spike");
  EXPECT_EQ(spike->top - spike->bottom, 20.0 / 32);
  EXPECT_EQ(spike->bottom, course->boxesOf(course->segments[spike->segment]).front().top);
}

TEST(Script, ADrawThroughAHelperGetsTheCallersLineAndName) {
  const CoursePtr course = makeCourse(scriptedGame(R"(export function create(rand) {
    const between = (a, b) => a + rand() * (b - a);
    return ({ x }) => {
      const 幅 = between(10, 20), gap = between(1, 2);
      const wall = { top: between(0, 1), at: rand("place") };
      return { end: x + 幅, boxes: [] };
    };
  })"),
                                      1);
  std::vector<std::pair<std::string_view, int>> found;
  for (const Draw& draw : course->drawsOf(course->segments[1]))
    found.emplace_back(course->nameAt(draw.name), draw.line);
  EXPECT_EQ(found, (decltype(found){{"幅", 4}, {"gap", 4}, {"top", 5}, {"place", 5}}));
}

TEST(Script, ACourseDependsOnNothingMadeBeforeItOnAnyThread) {
  const GamePtr game =
      scriptedGame(scriptWith("size += ++made % 7 + (globalThis.seen = (globalThis.seen ?? 0) + 1) % 3;",
                              "let made = 0; export const speed = (x) => 9 + x / 100;"));
  const auto first = shapesOf(*makeCourse(game, 20270103));
  tbb::parallel_for(0, 32, [&](int i) {
    makeCourse(game, static_cast<Seed>(i));
    EXPECT_EQ(shapesOf(*makeCourse(game, 20270103)), first);
    EXPECT_EQ(game->speed().at(i * 100.0), 9 + i);
  });
}

TEST(Script, TheRulesIdCoversTheScript) {
  const std::string id = scriptedGame(scriptWith(""))->id(20270103);
  EXPECT_EQ(scriptedGame(scriptWith(""))->id(20270104), id);
  EXPECT_NE(scriptedGame(scriptWith("size += 1;"))->id(20270103), id);
}

TEST(Script, NullEndsTheCourse) {
  EXPECT_EQ(makeCourse(scriptedGame(scriptWith("if (index === 3) return null;")), 1)->segments.size(), 3U);
}

TEST(Script, ItsOwnSeedFeedsTheBuiltInGenerator) {
  const GamePtr game = scriptedGame(scriptWith("", "export const seed = (date) => -Number(date.slice(8));"));
  EXPECT_EQ(game->code()->seedFor(20270103), 0xFFFFFFFDU);
  EXPECT_EQ(makeCourse(game, 20270103)->draws[0].value, drawValue(0xFFFFFFFDU ^ 0x9E3779B9U, 0));
}

TEST(Script, ItsOwnGeneratorGivesTheDraws) {
  const GamePtr game = scriptedGame(scriptWith("", "export const prng = (seed) => () => (seed++ % 8) / 8;"));
  EXPECT_EQ(makeCourse(game, 2)->draws[1].value, 0.375);
  EXPECT_EQ(game->code()->drawValues(game->rules(), 2, 5, 2), (std::vector{0.875, 0.0}));
}

TEST(Script, ItsOwnSpeedMovesTheRunner) {
  const CoursePtr course = makeCourse(scriptedGame(scriptWith("", "export const speed = () => 4;")), 1);
  EXPECT_DOUBLE_EQ(replay(*course, {.frames = std::vector(10, 25.0)}).distance, 1);
}

TEST(Script, ItsOwnStepKeepsItsStateAndSeesTheBoxesNearIt) {
  const CoursePtr course = makeCourse(scriptedGame(scriptWith("size = 20;", R"(let frames = 0;
    export function step(state, dt, pressed, boxes) {
      const presses = (state.presses ?? 0) + pressed;
      return { x: state.x + 2000 * dt, y: boxes[0].x0, vy: boxes.length, air: ++frames, presses, end: presses === 2 && "fall" };
    })")),
                                      1);
  for (int again = 0; again < 2; ++again) {
    const Runner runner = replay(*course, {.frames = std::vector(9, 1000.0), .presses = {0, 2}}).runner;
    EXPECT_EQ(runner, (Runner{.x = 300, .y = 140, .vy = 6, .air = 3, .grounded = false, .ending = Ending::Fall}));
  }
  EXPECT_EQ(replay(*course, {.frames = std::vector(9, 1000.0)}).runner.ending, Ending::Finish);
}

TEST(Script, ThePhysicsExampleFallsIntoTheFirstHole) {
  const CoursePtr course = makeCourse(loadGame({}, "docs/examples/own-physics.js"), 20270103);
  const Outcome outcome = replay(*course, {.frames = std::vector(2000, 16.0)});
  EXPECT_TRUE(outcome.runner.ended());
  EXPECT_GT(outcome.distance, 30);
  EXPECT_LT(outcome.distance, 60);
}

TEST(Script, DatesAndBuiltInsBehaveAsInABrowser) {
  EXPECT_EQ(errorOf([] {
              scriptedGame(scriptWith("", R"(const date = new Date(2027, 0, 3, 5); date.setDate(date.getDate() + 1);
                console.log(date);
                throw [date.getDay(), date.getHours(), date instanceof Date, date.toDateString(), +new Date("1970-01-02"),
                       new Date("2027/1/3 4:00").getHours(), [3, 1, 2].sort(), "abc".indexOf("c")].join(" ");)"));
            }),
            "game.js: 1 5 true Mon Jan 04 2027 86400000 4 1,2,3 2");
}

}  // namespace
}  // namespace courselab::test
