#include <tbb/global_control.h>

#include "core/audit/audit_export.hpp"
#include "core/audit/synthetic/scorecard.hpp"
#include "core/rules/rules_file.hpp"
#include "tests/core/audit/boards.hpp"

namespace courselab::test {
namespace {

std::string boardText(const SyntheticBoard& board) {
  std::string text;
  Progress progress;
  board.write([&](std::string_view line) { text += line; }, progress);
  return text;
}

Run sentAgain(Run run, std::string name, int minutesLater) {
  run.id += "-again";
  run.name = std::move(name);
  *run.submittedAt += std::chrono::minutes(minutesLater);
  return run;
}

std::vector<Codes> codesOfEach(const std::vector<Run>& runs) {
  std::vector<Codes> codes;
  for (const AuditEntry& entry : auditOf(runs).entries) codes.push_back(codesOf(entry.findings));
  return codes;
}

const Codes none;
const Codes copied = {"copied-inputs"};

void expectGoodScores(const BoardPlan& plan) {
  const SyntheticBoard board(plan);
  const std::vector<ScoreRow> rows = scoreAudit(board, auditText(boardText(board), onWord(plan.game)));
  std::map<FindingCode, ScoreRow> statistical;
  for (const auto& [row, kind] : std::views::zip(rows, cheatFacts())) {
    if (kind.finding && verdictOf(*kind.finding) == Verdict::Rejected) {
      EXPECT_EQ(row.caught, row.runs) << row.kind;
      continue;
    }
    EXPECT_EQ(row.rejected, 0) << row.kind;
    if (!kind.finding) {
      EXPECT_EQ(row.suspicious, 0);
      continue;
    }
    statistical[*kind.finding].runs += row.runs;
    statistical[*kind.finding].caught += row.caught;
  }
  for (const auto& [code, sum] : statistical) {
    EXPECT_GE(sum.runs, 10) << codeName(code);
    EXPECT_GE(10 * sum.caught, 9 * sum.runs) << codeName(code);
  }
}

TEST(Detectors, CatchSyntheticCheatsAndNoHonestPlayer) {
  expectGoodScores({.days = 2, .runs = 600, .variant = 1, .cheatShare = 0.4});
}

TEST(Detectors, WorkUnderOtherRules) {
  Rules rules = standInRules();
  rules.physics = {.dtCap = 0.1,
                   .gravity = 32,
                   .jump = 13,
                   .airJump = 10,
                   .airJumps = 0,
                   .halfWidth = 0.25,
                   .stepUp = 0.1,
                   .killY = -4};
  rules.speed = {{0, 8}, {3000, 13}};
  rules.limits.maxDistance = 9000;
  std::ranges::reverse(rules.draws);
  expectGoodScores({.game = makeGame(rules), .runs = 500, .variant = 2, .cheatShare = 0.5});
}

TEST(Detectors, FlagNoVeryGoodPlayerInACrowdOfAnySize) {
  const SyntheticBoard board({.runs = 120, .variant = 3, .cheatShare = 0, .scatterMs = {12, 15}});
  std::vector<courselab::Run> runs;
  runs.reserve(120);
  for (std::size_t index = 0; index < 120; ++index) runs.push_back(board.runAt(index).run);
  for (const std::size_t size : {1, 2, 5, 120}) {
    for (const auto crowd : runs | std::views::chunk(size) | std::views::take(12)) {
      EXPECT_EQ(auditOf({crowd.begin(), crowd.end()}).summary.count(Verdict::Verified), size);
    }
  }
}

TEST(Detectors, FlagNobodyForWindowsThatLeaveNoChoice) {
  Rules rules = standInRules();
  rules.physics.airJumps = 0;
  rules.speed = {{0, 12}};
  rules.stages = {{.length = {14, 24}, .gapChance = 1, .gapSize = {8.05, 8.15}}};
  rules.limits.maxDistance = 8000;
  const BoardPlan plan{.game = makeGame(rules), .runs = 150, .cheatShare = 0, .scatterMs = {15, 25}};
  const Audit audit = auditText(boardText(SyntheticBoard(plan)), onWord(plan.game));
  EXPECT_GT(std::ranges::count_if(audit.entries, [](const AuditEntry& entry) { return entry.distance > 1200; }), 20);
  EXPECT_EQ(audit.summary.count(Verdict::Verified), 150);
}

TEST(MachineTiming, IsFoundInARunAuditedAloneButNotInAShortOne) {
  for (const std::size_t index : {37, 47}) {
    auto run = vectorRun(index);
    EXPECT_EQ(codesOfEach({run})[0], Codes{"machine-timing"});
    run.recording.presses.resize(20);
    run.distance = 1;
    run.elapsed = 99;
    EXPECT_EQ(codesOfEach({run})[0], none);
  }
}

TEST(CopiedInputs, FlagsTheLaterByTimeThenByOrder) {
  auto original = vectorRun(38);
  auto copy = vectorRun(39);
  EXPECT_EQ(codesOfEach({copy, original}), (std::vector{copied, none}));
  copy.submittedAt = original.submittedAt;
  EXPECT_EQ(codesOfEach({copy, original}), (std::vector{none, copied}));
  copy.submittedAt.reset();
  EXPECT_EQ(codesOfEach({original, copy}), (std::vector{none, copied}));
}

TEST(CopiedInputs, TakesARepeatedUploadForNoCopy) {
  const auto& original = vectorRun(38);
  auto rounded = sentAgain(original, original.name, 9);
  rounded.elapsed = std::round(rounded.elapsed);
  EXPECT_EQ(codesOfEach({original, vectorRun(39), sentAgain(original, original.name, 5), rounded,
                         sentAgain(vectorRun(39), "player39", 7)}),
            (std::vector{none, copied, none, none, copied}));
  EXPECT_EQ(codesOfEach({sentAgain(original, "", 0), sentAgain(original, "", 1)}), (std::vector{none, none}));
}

TEST(CopiedInputs, NeverMakeTheirOriginalLookLikeAMachine) {
  std::vector runs = {vectorRun(48), vectorRun(13), vectorRun(25)};
  for (int thief = 0; thief < 12; ++thief)
    runs.push_back(sentAgain(vectorRun(48 + (thief % 2)), fmt::format("thief{}", thief), thief + 1));
  const auto codes = codesOfEach(runs);
  EXPECT_EQ(std::ranges::count(codes | std::views::take(3), none), 3);
  EXPECT_EQ(std::ranges::count(codes, copied), 12);
}

TEST(Audit, GivesTheSameOnOneThreadAsOnMany) {
  const auto linesOf = [] {
    std::string lines;
    for (const AuditEntry& entry : auditText(boardText(SyntheticBoard({.runs = 150, .cheatShare = 0.5}))).entries)
      lines += jsonText(entryJson(entry));
    return lines;
  };
  const std::string onMany = linesOf();
  const tbb::global_control oneThread(tbb::global_control::max_allowed_parallelism, 1);
  EXPECT_EQ(linesOf(), onMany);
}

}  // namespace
}  // namespace courselab::test
