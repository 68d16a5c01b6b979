#include <future>

#include "core/sim/replay.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/scripts.hpp"

namespace courselab::test {
namespace {

std::string failureOf(const std::string& text) {
  return errorOf([&] { replay(*makeCourse(scriptedGame(text), 20270103), {.frames = std::vector(5000, 16.0)}); });
}

auto says(const char* place, const char* words) {
  return AllOf(testing::StartsWith(place), HasSubstr(words));
}

TEST(ScriptLimits, EveryKindOfEndlessLoopIsStopped) {
  const std::vector<std::pair<const char*, std::string>> cases = {
      {"game.js:4: ", scriptWith("for (;;) try { for (;;) size++; } catch {}")},
      {"game.js:4: ", scriptWith("/^(a+)+$/.test('a'.repeat(99) + 'b');")},
      {"game.js:4: ", scriptWith("for (const big = new Float64Array(8e6); ; ) big.fill(1);")},
      {"game.js:1: ", scriptWith("", "while (true) {}")},
      {"game.js", scriptWith("", "const again = () => Promise.resolve().then(() => { again(); }); again();")},
      {"game.js:1: ", scriptWith("", "export function speed(x) { while (x > 100); return 9; }")},
      {"game.js:1: ", scriptWith("", "export function step(state) { while (state.x > 3); state.x++; }")},
      {"game.js:1: ", scriptWith("", "export function step() { for (let i = 0; i < 1e6; i++); }")},
  };
  // All at once, since each takes the whole time limit.
  std::vector<std::future<std::string>> failures;
  failures.reserve(cases.size());
  for (const auto& [place, text] : cases) failures.push_back(std::async(std::launch::async, failureOf, text));
  for (std::size_t i = 0; i < cases.size(); ++i) {
    EXPECT_THAT(failures[i].get(), says(cases[i].first, "time limit")) << cases[i].second;
  }
}

TEST(ScriptLimits, RunawayMemoryAndRecursionAreStopped) {
  for (const char* body : {"for (const all = []; ; ) all.push(new Array(1000).fill(0));", "new ArrayBuffer(1e9);",
                           "try { new ArrayBuffer(1e9); } catch {} rand();", "Array(2 ** 32 - 1).indexOf(1);"}) {
    EXPECT_THAT(failureOf(scriptWith(body)), says("game.js:4: ", "MiB of memory")) << body;
  }
  EXPECT_THAT(failureOf(scriptWith("const down = () => down() + 1; down();")),
              says("game.js:4: ", "nested too deeply"));
}

TEST(ScriptLimits, ThereAreNoFilesNoNetworkAndNoImports) {
  EXPECT_THAT(failureOf("\nimport fs from 'node:fs';" + scriptWith("")), says("game.js:2: ", "imports \"node:fs\""));
  for (const std::string name : {"fetch", "require", "std", "os", "process", "XMLHttpRequest"}) {
    EXPECT_THAT(failureOf(scriptWith(name + ".x;")), says("game.js:4: ", "is not defined"));
  }
}

TEST(ScriptLimits, ErrorsGiveFileAndLine) {
  EXPECT_THAT(failureOf(scriptWith("let = = 3;")), says("game.js:4: ", "SyntaxError"));
  EXPECT_THAT(failureOf(scriptWith("if (index === 9) at.no.such;")), says("game.js:4: ", "TypeError"));
  EXPECT_THAT(failureOf(scriptWith("throw new Error('{0} broke');")), says("game.js:4: ", "{0} broke"));
  EXPECT_THAT(failureOf("function create() {}"), says("game.js: ", "no export named create"));
  EXPECT_THAT(failureOf(scriptWith("", "await new Promise(() => {});")), says("game.js: ", "awaits"));
}

TEST(ScriptLimits, WhatNextReturnsIsChecked) {
  for (const auto& [result, words] : std::initializer_list<std::pair<std::string, const char*>>{
           {"", "next returned undefined"},
           {"{end: x, boxes: []}", "does not advance"},
           {"{end: NaN, boxes: []}", "end is NaN"},
           {"{end: '99', boxes: []}", "end is \"99\""},
           {"{end: 99}", "boxes is undefined"},
           {"{end: 99, boxes: Array(2e6)}", "limit of 1000000 boxes"},
           {"{end: 99, boxes: [null]}", "a box is null"},
           {"{end: 99, boxes: [{x0: 0, x1: 1 / 0, top: 0}]}", "x1 is Infinity"},
           {"{end: 99, boxes: [{x0: 5, x1: 1, top: 0}]}", "not its width"},
           {"{end: 99, boxes: [{x0: 0, x1: 1, top: 0, bottom: 2}]}", "Heights grow upward"},
           {"{end: 99, boxes: [{x0: 0, x1: 1, top: 0, kind: 'lava'}]}", "kind is \"lava\""},
       }) {
    EXPECT_THAT(failureOf("\nexport const create = () => ({x}) => { return " + result + "; };"),
                says("game.js:2: ", words));
  }
}

TEST(ScriptLimits, ACourseThatCreepsIsStoppedByWhicheverLimitComesFirst) {
  EXPECT_THAT(failureOf("\nexport const create = () => ({x}) => ({end: x + 1e-9, boxes: []});"),
              testing::AnyOf(says("game.js:2: ", "hardly advances"), says("game.js:2: ", "time limit")));
}

TEST(ScriptLimits, WhatTheOtherExportsReturnIsChecked) {
  for (const auto& [top, words] : std::initializer_list<std::pair<const char*, const char*>>{
           {"export const seed = () => 0.5;", "seed returned 0.5"},
           {"export const prng = () => 3;", "must return a function"},
           {"export const prng = () => () => 1;", "gave 1"},
           {"export const speed = (x) => 9 - x;", "above 0"},
           {"let v = 9; export const speed = () => v += 0.001;", "two answers"},
           {"export const step = (state) => { state.y = NaN; };", "state.y as NaN"},
           {"export const step = (state) => { state.end = true; };", "state.end to true"},
           {"export const speed = 9;", "Make it a function"},
       }) {
    EXPECT_THAT(failureOf(scriptWith("", top)), says("game.js", words));
  }
}

TEST(ScriptLimits, ACourseThatDependsOnTheDeviceIsRefused) {
  const std::string harmless = "const began = Date.now(), colour = Math.random();";
  EXPECT_THAT(failureOf(scriptWith("if (Math.random() < 1e-4) size = 5;", harmless)),
              says("game.js:4: ", "Math.random"));
  EXPECT_THAT(failureOf(scriptWith("size += Date.now() % 5;", harmless)), says("game.js:4: ", "clock"));
  EXPECT_THAT(failureOf(scriptWith("", "export const seed = (date) => new Date(date).getDate();")),
              says("game.js:1: ", "time zone"));
  EXPECT_THAT(failureOf(scriptWith("", "export const step = (state) => { state.x += Math.random(); };")),
              says("game.js:1: ", "Math.random"));
  EXPECT_EQ(failureOf(scriptWith("", harmless)), "no error");
}

}  // namespace
}  // namespace courselab::test
