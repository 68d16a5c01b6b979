#include "core/audit/judge.hpp"

#include "core/audit/run_parser.hpp"
#include "core/rules/rules_file.hpp"
#include "core/script/script.hpp"
#include "tests/core/audit/boards.hpp"
#include "tests/support/random_rules.hpp"

namespace courselab::test {
namespace {

/// The findings of an honest run of 876.92 m in 80.1 s, once it has been changed.
Codes afterChange(const std::function<void(Run&)>& change, const KnownGames& games = onWord()) {
  Run run = vectorRun(1);
  change(run);
  return codesOf(judgeRun(run, games).findings);
}

Codes ofBareScore(std::string_view fields) {
  Codes codes = codesOf(judgeRun(parseRun(fmt::format("{{{}}}", fields), {}), {}).findings);
  EXPECT_EQ(codes.back(), "rules-unknown");
  codes.resize(codes.size() - 2);
  return codes;
}

GamePtr heavierGame() {
  Rules rules = standInRules();
  rules.physics.gravity = 90;
  return makeGame(rules);
}

TEST(Judge, AllowsAMetreAndASecondButNothingOnTheGamesOwnChecks) {
  EXPECT_EQ(afterChange([](auto& run) { run.distance += 0.99, run.elapsed -= 0.99; }), Codes());
  EXPECT_EQ(afterChange([](auto& run) { run.distance -= 500; }), Codes());
  EXPECT_EQ(afterChange([](auto& run) { run.distance += 1.01; }), Codes{"distance-mismatch"});
  EXPECT_THAT(afterChange([](auto& run) { run.elapsed -= 1.01; }), testing::Contains("elapsed-mismatch"));
  EXPECT_EQ(ofBareScore(R"("seed":20270104,"distance":230,"elapsed":10)"), Codes());
  EXPECT_EQ(ofBareScore(R"("seed":20270104,"distance":230.01,"elapsed":10)"), Codes{"over-speed"});
  EXPECT_EQ(ofBareScore(R"("seed":20270104,"distance":20000.01,"elapsed":999)"), Codes{"over-distance"});
  for (const char* seed : {"20270230", "\"2027-02-30\"", "12345", "20270104.5", "99999999999"}) {
    EXPECT_EQ(ofBareScore(fmt::format(R"("seed":{},"distance":1,"elapsed":1)", seed)), Codes{"bad-seed"}) << seed;
  }
}

TEST(Judge, GoesByWhenARunBeganAndHowExactlyThatIsKnown) {
  const auto submitted = [](std::string_view at, int elapsed = 60) {
    return ofBareScore(fmt::format(R"("seed":20270104,"distance":1,"elapsed":{},"submittedAt":"{}")", elapsed, at));
  };
  EXPECT_EQ(submitted("2027-01-03T14:51:00Z"), Codes());
  EXPECT_EQ(submitted("2027-01-03T14:50:58Z"), Codes{"future-seed"});
  EXPECT_EQ(submitted("2027-01-03 23:50"), Codes());
  EXPECT_EQ(submitted("2027-01-04", 900), Codes());
  EXPECT_EQ(submitted("2027-01-02"), Codes{"future-seed"});
  EXPECT_EQ(submitted("2027-01-05T00:11:00"), Codes());
  EXPECT_EQ(submitted("2027-01-05T00:11:02"), Codes{"late-seed"});
  EXPECT_EQ(submitted("2027-01-05T00:20:00", 900), Codes());
}

TEST(Judge, NeverJudgesByRulesThatARunWasNotPlayedUnder) {
  const auto forged = [](const std::string& id) {
    return [=](courselab::Run& run) { run.rules = id, run.distance += 5; };
  };
  EXPECT_EQ(afterChange(forged(""), {}), Codes{"rules-unknown"});
  EXPECT_EQ(afterChange(forged("0123456789abcdef")), Codes{"rules-unknown"});
  EXPECT_EQ(afterChange(forged(standInGame()->unpatchedId()), {}), Codes{"distance-mismatch"});
  EXPECT_EQ(afterChange([](courselab::Run& run) { run.rules = standInGame()->unpatchedId(); }, onWord(heavierGame())),
            Codes());

  KnownGames both = onWord(heavierGame());
  EXPECT_THAT(judgeRun(vectorRun(1), both).findings.at(0).message.text(), HasSubstr("on your word"));
  both.vouchFor(standInGame());
  EXPECT_EQ(afterChange([](courselab::Run&) {}, both), Codes());
}

TEST(KnownGames, KnowEarlierVersionsAndUnpatchedDaysByIdAlone) {
  const ScratchFolder folder;
  Rules patched = randomRules(1);
  patched.patches[20270104][0]["length"] = 0.5;
  const std::string file = folder.write("game.json", jsonText(rulesToJson(patched)));
  std::filesystem::create_directory(folder.path() / "game.versions");
  folder.write("game.versions/1.json", jsonText(rulesToJson(heavierGame()->rules())));
  for (const Path& path : {Path(file), folder.path()}) {
    KnownGames games;
    games.addPath(path, Trust::Word);
    ASSERT_EQ(games.vouched().size(), 1);
    const GamePtr game = games.vouched().front();
    EXPECT_NE(games.find(heavierGame()->unpatchedId(), 20270104), nullptr);
    EXPECT_EQ(games.find(game->id(20270104), 20270104), game);
    EXPECT_EQ(games.find(game->id(20270104), 20270105), nullptr);
    EXPECT_TRUE(games.find(game->unpatchedId(), 20270104)->rules().patches.empty());
  }
}

TEST(Judge, FindsTheFirstCheckThatDisagreesWhateverItsRounding) {
  const CoursePtr course = makeCourse(standInGame(), vectorRun(1).seed);
  for (const double step : {1e-9, 0.01, 0.1, 1.0}) {
    auto run = vectorRun(1);
    replay(*course, vectorRun(1).recording, [&](std::size_t frame, const Runner& runner, bool) {
      if (frame % 50 == 0)
        run.recording.checks.push_back({static_cast<std::uint32_t>(frame), std::floor(runner.x / step) * step,
                                        std::floor(runner.y / step) * step});
    });
    EXPECT_EQ(judgeRun(run, onWord()).verdict(), Verdict::Verified) << step;
    run.recording.checks[20].y += std::max(3 * step, 0.05);
    run.recording.checks[30].x += 9;
    const Judgement judgement = judgeRun(run, onWord());
    ASSERT_EQ(codesOf(judgement.findings), Codes{"desync"}) << step;
    EXPECT_EQ(judgement.findings[0].frame, 1000);
    EXPECT_THAT(judgement.findings[0].message.text(), AllOf(HasSubstr("other terrain"), HasSubstr("not a cheat")));
  }
  EXPECT_EQ(afterChange([](courselab::Run& run) { run.recording.checks = {{9000, 1900, 0}}; }), Codes{"desync"});
}

TEST(Judge, HoldsARecordingAgainstTheServersClock) {
  EXPECT_EQ(afterChange([](courselab::Run& run) { run.serverSeconds = 79; }), Codes());
  EXPECT_EQ(afterChange([](courselab::Run& run) { run.serverSeconds = 100; }), Codes());
  EXPECT_EQ(afterChange([](courselab::Run& run) { run.serverSeconds = 70; }), Codes{"elapsed-mismatch"});
  EXPECT_EQ(afterChange([](courselab::Run& run) { run.serverSeconds = 160; }), Codes{"slow-motion"});
}

TEST(SlowMotion, NeedsSustainedSlowPlay) {
  Rules flat = standInRules();
  flat.terrain.runway = 20'000;
  const auto isSlow = [&](const std::vector<std::pair<std::size_t, double>>& stretches, double extraSeconds = 0) {
    courselab::Run run{.seed = 20270104, .elapsed = extraSeconds};
    for (const auto& [count, ms] : stretches) {
      run.recording.frames.insert(run.recording.frames.end(), count, ms);
      run.elapsed += static_cast<double>(count) * ms / 1000;
    }
    return hasFinding(judgeRun(run, onWord(makeGame(flat))).findings, FindingCode::SlowMotion);
  };
  EXPECT_FALSE(isSlow({{3000, 33.3}}));
  EXPECT_FALSE(isSlow({{3000, 16.7}, {3, 600'000}, {3000, 16.7}}));
  EXPECT_FALSE(isSlow({{3000, 16.7}, {200, 80}, {3000, 16.7}}));
  EXPECT_FALSE(isSlow({{200, 200}}));
  EXPECT_FALSE(isSlow({{6000, 16.7}}, 10));
  EXPECT_TRUE(isSlow({{1000, 50}}));
  EXPECT_TRUE(isSlow({{9000, 16.7}, {500, 120}, {3000, 16.7}}));
  EXPECT_TRUE(isSlow({{6000, 16.7}}, 30));
  flat.physics.dtCap = 1.0 / 30;
  EXPECT_FALSE(isSlow({{3000, 33.4}}));
}

TEST(Judge, TakesTheCurveForNoProofUnderAGamesOwnPhysics) {
  const ScratchFolder folder;
  const GamePtr game = loadGame({}, folder.write("game.js", R"(
      export const create = () => ({x}) => ({end: x + 5000, boxes: []});
      export function step(state, dt) { state.x += 20 * dt; })"));
  const Audit audit = auditOf(
      {{.seed = 20270104, .distance = 200, .elapsed = 10, .recording = {std::vector(200, 50.0)}}}, onWord(game));
  EXPECT_EQ(audit.entries[0].verdict(), Verdict::Verified);
  EXPECT_THAT(audit.summary.notes().at(0).text(), HasSubstr("faster-than-curve is off"));
}

TEST(Audit, SaysThatTheRulesAreProbablyWrongWhenMostRecordingsFail) {
  const std::vector runs = {vectorRun(0), vectorRun(1), vectorRun(30)};
  EXPECT_FALSE(auditOf(runs).summary.rulesProbablyWrong());
  EXPECT_THAT(auditOf(runs, onWord(heavierGame())).summary.notes().at(0).text(), HasSubstr("probably wrong"));
}

TEST(Audit, SaysThatTheRulesAreProbablyWrongWhenMostBareScoresFail) {
  const courselab::Run slow{.seed = 20270104, .distance = 500, .elapsed = 60};
  const courselab::Run fast{.seed = 20270104, .distance = 1200, .elapsed = 60};
  EXPECT_FALSE(auditOf({slow, slow, fast}).summary.rulesProbablyWrong());
  EXPECT_THAT(auditOf({slow, fast, fast}).summary.notes().at(0).text(), HasSubstr("2 of the 3 scores"));
  EXPECT_FALSE(auditOf({vectorRun(0), fast, fast}).summary.rulesProbablyWrong());
}

TEST(Audit, AsksForTheRulesThatRunsName) {
  const Audit audit = auditOf({{.rules = "0123456789abcdef", .seed = 20270104, .distance = 500, .elapsed = 60}});
  EXPECT_THAT(audit.summary.notes().at(0).text(), HasSubstr("--rules"));
}

RC_GTEST_PROP(Judge, RejectsNoRunThatClaimsWhatItPlayed, (std::uint32_t seed, bool roundsUp)) {
  Rules rules = randomRules(seed);
  rules.limits.maxSpeed = 1000;
  const CoursePtr course = makeCourse(makeGame(rules), 20270104);
  courselab::Run run{.seed = 20270104, .recording = randomRecording(seed, 2000)};
  const Outcome outcome = replay(*course, run.recording);
  run.distance = roundsUp ? std::min(std::ceil(outcome.distance), course->length()) : outcome.distance;
  run.elapsed = std::max(std::floor(outcome.gameSeconds), 0.1);
  RC_ASSERT(judgeRunUnder(run, course).verdict() > Verdict::Rejected);
}

}  // namespace
}  // namespace courselab::test
