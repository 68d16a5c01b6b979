#include "core/trace/lint.hpp"

#include <fmt/format.h>

#include "tests/support/checks.hpp"
#include "tests/support/files.hpp"
#include "tests/support/scripts.hpp"

namespace courselab::test {
namespace {

LintReport linted(const ScriptSource& source) {
  Progress progress;
  return lintScript(source, shortRules(), progress, 6);
}

/// "clock:4 unseeded:1"
std::string findingsIn(const std::string& body, const std::string& top = "") {
  std::string found;
  for (const LintFinding& finding : linted({"game.js", scriptWith(body, top)}).findings) {
    EXPECT_NE(finding.what.text(Language::Japanese), finding.what.text());
    found += fmt::format("{}{}:{}", found.empty() ? "" : " ", lintCodeName(finding.code), finding.line);
  }
  return found;
}

TEST(Lint, TheExamplesAreClean) {
  for (const char* name : {"stand-in", "pixels", "own-physics"}) {
    EXPECT_EQ(lintJson(linted(readScript(fmt::format("docs/examples/{}.js", name))))["findings"], Json::array());
  }
}

TEST(Lint, FindsDrawsInBranchesAndLoops) {
  EXPECT_EQ(findingsIn("if (size > 20.9) size += rand();"), "conditional-draw:4");
  EXPECT_EQ(findingsIn("if (x > 400) {\n rand();\n rand(); }"), "conditional-draw:5");
  EXPECT_EQ(findingsIn("while (rand() < 0.5) size++;"), "conditional-draw:4");
  EXPECT_EQ(findingsIn("const pick = () => rand();\n pick();\n size > 20.5 && pick();"), "conditional-draw:6");
  EXPECT_FALSE(linted({"game.js", scriptWith("if (index % 2) rand();")}).findings.front().devicesDisagree);
}

TEST(Lint, FindsDrawsDuringPlay) {
  const LintReport report = linted(
      {"game.js", scriptWith("shared = rand;",
                             "let shared; export function step(state, dt, pressed) { if (pressed) shared(); }")});
  ASSERT_EQ(report.findings.size(), 1U);
  EXPECT_EQ(report.findings.front().line, 1);
  EXPECT_TRUE(report.findings.front().devicesDisagree);
}

TEST(Lint, FindsUnseededNumbersHoweverTheyAreReached) {
  EXPECT_EQ(findingsIn("size += Math.random();"), "unseeded:4");
  EXPECT_EQ(findingsIn("if (dice() > 0.9999) size++;", "const { random: dice } = Math;"), "unseeded:4");
  EXPECT_EQ(findingsIn("size += salt;", "const salt = crypto.getRandomValues(new Uint8Array(1))[0] / 256;"),
            "unseeded:1");
  EXPECT_EQ(findingsIn("", "export function step(state) { state.x += Math.random(); }"), "unseeded:1");
}

TEST(Lint, FindsTheClockAndTheZone) {
  EXPECT_EQ(findingsIn("size += performance.now() % 2;"), "clock:4");
  EXPECT_EQ(findingsIn("if (Date.now() % 2) size++;"), "clock:4");
  EXPECT_EQ(findingsIn("if (feast) size++;", "const feast = new Date().toISOString().includes('-12-25');"), "clock:1");
  EXPECT_EQ(findingsIn("", "export const seed = (date) => new Date(date).getDate();"), "clock:1");
}

TEST(Lint, FindsTheLineThatUsesThePlayerOrTheScreen) {
  EXPECT_EQ(findingsIn("const { distance } = at;\n console.log(+distance);\n size += Math.min(distance, 300) / 100;"),
            "depends-on-player:6");
  EXPECT_EQ(findingsIn("const { distance } = at;\n if (distance > 500) size++;"), "depends-on-player:5");
  EXPECT_EQ(findingsIn("size += +at.distance.toFixed(0) % 2;"), "depends-on-player:4");
  EXPECT_EQ(findingsIn("for (let cloud = 0; cloud < at.viewport; cloud += 25) rand();"), "depends-on-viewport:4");
}

TEST(Lint, FindsTheVariableThatSurvivesARestart) {
  EXPECT_EQ(findingsIn("calls++; size += ++made % 7;", "let calls = 0;\nlet made = 0;\nlet zz = 0;"),
            "state-survives-restart:2");
  EXPECT_EQ(findingsIn("calls++; seen.push(x); size += seen.length / 9;", "let calls = 0;\nconst seen = [];"),
            "state-survives-restart:2");
  EXPECT_EQ(findingsIn("size += kept ||= size;", "let kept;"), "state-survives-restart:1");
  EXPECT_EQ(findingsIn("size += count() / 9;", "const count = ((n) => () => n++)(0);"), "state-survives-restart:0");
}

TEST(Lint, TellsTheObjectThatSurvivesFromOthersThatChange) {
  const std::string counter = "const DEBUG = { calls: 0 };\n";
  EXPECT_EQ(findingsIn("DEBUG.calls++; if (index === 0) sizes.reverse(); size += sizes[0];",
                       counter + "const sizes = [1, 2];"),
            "state-survives-restart:2");
  EXPECT_EQ(findingsIn("DEBUG.calls++; const more = Level.made++; size += more / 9;",
                       counter + "class Level { static made = 0; }"),
            "state-survives-restart:2");
  EXPECT_EQ(findingsIn("DEBUG.calls++; size += game.seen.add({}).size / 9;",
                       counter + "const game = { seen: new Set() }; game.self = game;"),
            "state-survives-restart:2");
  EXPECT_EQ(findingsIn("DEBUG.calls++; size += one++ / 9 + two++ / 9;", counter + "let one = 0;\nlet two = 0;"),
            "state-survives-restart:2");
}

TEST(Lint, FindsSortsWhoseOrderIsTheEnginesChoice) {
  EXPECT_EQ(findingsIn("size += [1, 2].sort(() => rand() - 0.5)[0];"), "engine-dependent-math:4");
  EXPECT_EQ(findingsIn("size += [2, 3, 1].toSorted((a, b) => a > b)[0];"), "engine-dependent-math:4");
  EXPECT_EQ(findingsIn("size += [5, 2, 4, 3].sort((a, b) => (a % 2) - (b % 2))[0] + [2, 1].sort()[0];"), "");
}

TEST(Lint, CountsTheSegmentsOfEarlierDaysWhenALaterOneVaries) {
  const LintReport report = linted({"game.js", R"(let day;
    export const seed = (date) => (day = date, 1);
    export const create = (rand) => ({ index, x }) => {
      rand();
      if (day === "2027-01-27" && index === 3) rand();
      return { end: x + 20, boxes: [] };
    };)"});
  ASSERT_EQ(report.findings.size(), 1U);
  EXPECT_EQ(report.findings.front().line, 5);
  EXPECT_THAT(report.findings.front().what.text(), HasSubstr("in 1 of 180 segments"));
}

TEST(Lint, GivesTheSameLinesWhateverEndsThem) {
  const std::string text = fileText("docs/examples/faulty.js");
  for (const std::string_view ending : {"\r", "\r\n"}) {
    std::string saved;
    for (const char c : text) saved += c == '\n' ? ending : std::string_view(&c, 1);
    EXPECT_EQ(lintJson(linted({"game.js", saved})), lintJson(linted({"game.js", text})));
    EXPECT_EQ(makeScript({"game.js", saved})->source(), saved);
  }
}

TEST(Lint, SaysWhatToDoAboutAScriptThatReadsThePage) {
  EXPECT_THAT(
      [] { findingsIn("size += window.innerWidth;"); },
      testing::ThrowsMessage<ScriptError>(HasSubstr("game.js:4: ReferenceError: 'window' is not defined. A script")));
}

TEST(Lint, FindsWhatShowsOnlyOnSomeScreensOrAfterManyTries) {
  EXPECT_EQ(findingsIn("if (at.viewport > 45 && at.viewport < 70) size++;"), "depends-on-viewport:4");
  EXPECT_EQ(findingsIn("size = 20; for (let cloud = 0; cloud < at.viewport; cloud += 25) rand();"),
            "depends-on-viewport:4");
  EXPECT_EQ(findingsIn("if (index === 0) tries++; if (tries > 5) size++;", "let tries = 0;"),
            "state-survives-restart:1");
}

TEST(Lint, FindsMathematicsThatEnginesApproximate) {
  EXPECT_EQ(findingsIn("size += Math.sin(x);"), "engine-dependent-math:4");
  EXPECT_EQ(findingsIn("size += Math.floor(Math.pow(size, 0.7));"), "engine-dependent-math:4");
  EXPECT_EQ(findingsIn("size = 2 ** 3 + (size - 1) ** [1.1][0];"), "engine-dependent-math:4");
  EXPECT_EQ(findingsIn("size **= 1.1;"), "engine-dependent-math:4");
  EXPECT_EQ(findingsIn("", "export const speed = (x) => 9 + Math.log(1 + x);"), "engine-dependent-math:1");
}

TEST(Lint, ReportsEachOfSeveralFaults) {
  EXPECT_EQ(
      findingsIn("size += Math.random();\n size += Math.cos(x);\n size += at.distance / 99;\n if (index % 2) rand();"),
      "unseeded:4 engine-dependent-math:5 depends-on-player:6 conditional-draw:7");
}

TEST(Lint, UnusualButSoundCodeRaisesNothing) {
  for (const auto& [body, top] : std::initializer_list<std::pair<const char*, const char*>>{
           {"const note = 'Math.random() x ** 1.5'; // Date.now() ** y", "/** Math.sin(x) **bold** */"},
           {"size += Math.sqrt(x) + Math.pow(2, index % 4) + 2 ** -3 + Math.hypot(3, 4) + Number(2n ** 3n);", ""},
           {"size += new Date(Date.UTC(2027, 0, 3)).getUTCDay();", ""},
           {"size += cache[index % 5] ||= index % 5; calls++;", "const cache = []; let calls = 0;"},
           {"if (index === 0) made = 0; size += made++ % 3;", "let made;"},
           {"for (let i = 0; i < 4; i++) size += rand();", ""},
           {"size += size > 20.5 ? rand() : 2 * rand();", ""},
           {"const { distance, viewport } = at; console.log(distance + viewport, Date.now());", ""},
           {"const Math = { random: rand }; size += Math.random();", ""},
           {"return { end: x + size, boxes: [{ x0: x, x1: x + at.viewport, top: Math.sin(x) + Math.random(), kind: "
            "'decor' }] };",
            ""},
       }) {
    EXPECT_EQ(findingsIn(body, top), "") << body;
  }
  EXPECT_THAT(linted({"game.js", R"(export function create(rand) {
    const theme = rand();
    return ({ index, x }) => (index === 9 ? null : { end: x + (index === 0 ? 30 : 20 + rand()), boxes: [] });
  })"})
                  .findings,
              testing::IsEmpty());
}

}  // namespace
}  // namespace courselab::test
