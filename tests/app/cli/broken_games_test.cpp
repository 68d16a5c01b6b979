#include "tests/support/checks.hpp"
#include "tests/support/process.hpp"

namespace courselab::test {
namespace {

/// Plays the games of tests/data/broken-games in Node.js, and diffs their traces.
class BrokenGame : public testing::Test {
 protected:
  std::string traceOf(const std::string& game, const std::string& device = "{}") {
    const Finished played = Process({"node", "tests/data/broken-games/play.js", game, device}).wait();
    EXPECT_EQ(played.status, 0) << played.err;
    return folder_.write(game + std::to_string(++traces_) + ".jsonl", played.out);
  }

  static Json diff(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"trace", "diff", "--json"});
    const Finished result = runCli(arguments);
    EXPECT_EQ(result.status, result.json()["same"] == true ? 0 : 1);
    return result.json();
  }

  static void expectDiagnosis(const Json& result, const char* cause, const std::string& words) {
    EXPECT_EQ(result["cause"], cause) << result;
    EXPECT_THAT(result["message"].get<std::string>(), HasSubstr(words));
  }

 private:
  ScratchFolder folder_;
  int traces_ = 0;
};

TEST_F(BrokenGame, TheHealthyGameAgreesWithTheRulesTheScriptAndOtherDevices) {
  const std::string phone = traceOf("healthy");
  EXPECT_EQ(diff({phone})["same"], true);
  EXPECT_EQ(diff({phone})["caveats"], Json::array());
  EXPECT_EQ(diff({phone, "--script", "docs/examples/stand-in.js"})["same"], true);
  EXPECT_EQ(diff({phone, traceOf("healthy", R"({"hz": 144, "viewport": 90, "stallAt": 77})")})["same"], true);
}

TEST_F(BrokenGame, SeedFromTheUtcDate) {
  expectDiagnosis(diff({traceOf("utc-date")}), "wrong-day", "those of 2027-03-08, not 2027-03-09");
}

TEST_F(BrokenGame, SeededOncePerPage) {
  const Json result = diff({traceOf("seeded-once")});
  expectDiagnosis(result, "not-reseeded", "After the restart");
  EXPECT_EQ(result["attempt"], 1);
}

TEST_F(BrokenGame, ReseededInMidRun) {
  expectDiagnosis(diff({traceOf("reseeded")}), "not-reseeded", "start over");
}

TEST_F(BrokenGame, DrawInABranch) {
  expectDiagnosis(diff({traceOf("draw-in-branch")}), "skipped-draw",
                  "took 6 draws, not 7: `gapSize` at draw-in-branch.js:9 was skipped");
}

TEST_F(BrokenGame, ParticlesShareTheStream) {
  const std::string pressed = traceOf("shared-particles");
  const std::string idle = traceOf("shared-particles", R"({"pressAt": -1})");
  EXPECT_EQ(diff({idle})["same"], true);
  for (const Json& result : {diff({pressed}), diff({pressed, idle}), diff({idle, pressed})}) {
    expectDiagnosis(result, "extra-draw", "took 10 draws, not 7: the draw at shared-particles.js:7 is extra");
    EXPECT_EQ(result["file"], pressed);
  }
}

TEST_F(BrokenGame, SceneryFillsTheScreen) {
  const Json result = diff({traceOf("wide-screen", R"({"viewport": 90})"), traceOf("wide-screen")});
  expectDiagnosis(result, "extra-draw", "`cloud` at wide-screen.js:9 is extra");
  EXPECT_THAT(result["fix"].get<std::string>(), HasSubstr("until the screen is full"));
  EXPECT_EQ(result["draw"], 3);
}

TEST_F(BrokenGame, DifficultyReadsThePlayer) {
  const std::string narrow = traceOf("reads-player");
  expectDiagnosis(diff({narrow}), "same-draws-different-course", "the player's distance");
  expectDiagnosis(diff({narrow, traceOf("reads-player", R"({"viewport": 90})")}), "same-draws-different-course", "x1");
}

TEST_F(BrokenGame, OneSizeFromMathRandom) {
  const std::string phone = traceOf("math-random");
  expectDiagnosis(diff({phone}), "unseeded", "math-random.js:7");
  expectDiagnosis(diff({phone, traceOf("math-random")}), "unseeded", "math-random.js:7");
}

TEST_F(BrokenGame, MiscopiedGenerator) {
  expectDiagnosis(diff({traceOf("float-multiply")}), "wrong-generator", "with `a * b | 0` for `Math.imul`.");
  expectDiagnosis(diff({traceOf("signed-shift")}), "wrong-generator", "with `>>` for `>>>`.");
  expectDiagnosis(diff({traceOf("no-xor")}), "missing-xor", "seed ^ 0x9E3779B9");
}

TEST_F(BrokenGame, UpdateIgnoresDt) {
  const std::string fast = traceOf("ignores-dt", R"({"hz": 120})");
  for (const Json& result :
       {diff({fast}), diff({fast, traceOf("ignores-dt")}), diff({traceOf("healthy", R"({"hz": 120})"), fast})}) {
    expectDiagnosis(result, "state-diverged", "ignores dt");
    EXPECT_EQ(result["file"], fast);
  }
}

TEST_F(BrokenGame, DtHasNoCap) {
  const std::string stalled = traceOf("no-cap");
  for (const Json& result : {diff({stalled}), diff({traceOf("healthy"), stalled})}) {
    expectDiagnosis(result, "state-diverged", "longer than the cap");
    EXPECT_EQ(result["frame"], 500);
    EXPECT_EQ(result["file"], stalled);
  }
}

TEST_F(BrokenGame, PowDiffersInItsLastBit) {
  const Json result = diff({traceOf("pow-speed"), traceOf("pow-speed", R"({"engine": "second"})")});
  expectDiagnosis(result, "state-diverged", "Math.pow");
  EXPECT_EQ(result["fields"][0]["ulps"], 1);
  EXPECT_NE(result["fields"][0]["aBits"], result["fields"][0]["bBits"]);
}

}  // namespace
}  // namespace courselab::test
