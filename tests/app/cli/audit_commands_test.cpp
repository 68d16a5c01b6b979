#include <fmt/format.h>

#include <ranges>

#include "core/audit/known_games.hpp"
#include "core/audit/run_file.hpp"
#include "core/store/scores.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/process.hpp"

namespace courselab::test {
namespace {

const std::string boardFile = "tests/data/vectors/runs.jsonl";
const std::string standInFile = "core/rules/stand-in.rules.json";

TEST(AuditCommand, GivesEveryExpectedRunItsFinding) {
  const Finished audit = runCli({"audit", "--rules", standInFile, boardFile, "--json"});
  EXPECT_EQ(audit.status, 1);
  const auto lines = jsonLines(audit.out);
  const auto expected = vectorLines("runs.expected.jsonl");
  ASSERT_EQ(lines.size(), expected.size());
  for (const auto& [line, wanted] : std::views::zip(lines, expected)) {
    EXPECT_EQ(line["id"], wanted["id"]);
    if (wanted["truth"] == "honest") {
      EXPECT_EQ(line["verdict"], "verified") << line;
    } else {
      EXPECT_THAT(line["findings"].dump(), HasSubstr("\"code\":" + wanted["truth"].dump())) << wanted["id"];
    }
  }
  EXPECT_EQ(runCli({"audit", "-", "--json", "--rules", standInFile}, fileText(boardFile)).out, audit.out);
}

TEST(AuditCommand, ReplaysNothingWithoutTheUsersWord) {
  const Finished audit = runCli({"audit", boardFile});
  EXPECT_THAT(audit.out, AllOf(HasSubstr("6 rejected"), HasSubstr("44 unverified")));
  EXPECT_THAT(audit.err, HasSubstr("--rules"));
}

TEST(AuditCommand, ReadsFoldersEncodingsAndDatabases) {
  const ScratchFolder folder;
  const std::string csv =
      folder.write("a.csv", "name,seed,distance,elapsed\n\x91\xBE\x98\x59\x1B[2J,20270104,100,12\n");
  folder.write("b.JSON", R"({"seed":20270104,"distance":5,"elapsed":1})");
  folder.write("notes.txt", "not runs");
  const Finished refused = runCli({"audit", csv});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, AllOf(HasSubstr("a.csv"), HasSubstr("--encoding")));
  const Finished read = runCli({"audit", pathText(folder.path()), "--encoding", "CP932", "--all"});
  EXPECT_EQ(read.status, 0);
  EXPECT_THAT(read.out, AllOf(HasSubstr("太郎\uFFFD[2J"), HasSubstr("2 runs")));

  Store store(folder.path() / "ranking.db", IfMissing::Create);
  Submission submission{readRuns(boardFile, {}, 1).front().run};
  submission.run.serverSeconds = 30;
  addRuns(store, std::array{&submission});
  EXPECT_THAT(runCli({"audit", store.name(), "--rules", standInFile}).out,
              HasSubstr("only 30.0 s passed on the server's clock"));
}

TEST(AuditCommand, KeepsInputOrderWhenItsOutputOutgrowsMemory) {
  const std::string recorded = fileText(boardFile).substr(0, fileText(boardFile).find('\n') + 1);
  std::string text;
  for (int id = 0; id < 30'000; ++id) {
    text += id % 10'000 == 7 ? recorded
                             : fmt::format(R"({{"id":{},"seed":1,"distance":99999,"elapsed":1}})"
                                           "\n",
                                           id);
  }
  const Finished audit = runCli({"audit", "-", "--json", "--rules", standInFile}, text);
  ASSERT_GT(audit.out.size(), 16 << 20);
  int id = 0;
  for (std::size_t at = 0; at < audit.out.size(); at = audit.out.find('\n', at) + 1, ++id) {
    const std::string start = id % 10'000 == 7 ? R"({"id":"r11-0",)" : fmt::format(R"({{"id":{},)", id);
    ASSERT_EQ(audit.out.substr(at, start.size()), start);
  }
  EXPECT_EQ(id, 30'000);
}

TEST(AuditCommand, WritesEvidenceInWhichNamesStayText) {
  const ScratchFolder folder;
  auto runs = vectorLines("runs.jsonl");
  runs[38]["name"] = "<script>alert(1)</script>";
  runs[39]["name"] = "\"><img src=x> {{ footer }} {0}";
  const std::string file = folder.write("runs.json", Json{runs[38], runs[39]}.dump());
  EXPECT_EQ(runCli({"audit", file, "--rules", standInFile, "--evidence", pathText(folder.path() / "out")}).status, 0);
  const auto pages = filesIn(folder.path() / "out", {".html"});
  ASSERT_EQ(pages.size(), 1);
  const std::string page = fileText(pages[0]);
  EXPECT_THAT(page, AllOf(HasSubstr("&#60;script&#62;alert(1)"), HasSubstr("{{ footer }} {0}"), HasSubstr("<svg"),
                          HasSubstr("The earlier run")));
  for (const char* live : {"<script", "<img", "href=", "url("}) EXPECT_FALSE(page.contains(live)) << live;
}

TEST(ReplayCommand, PrintsTheExpectedEndAndSaysWhichRulesItUsed) {
  const Finished replay = runCli({"replay", boardFile, "--id", "r11-30", "--json"});
  EXPECT_EQ(replay.status, 0);
  EXPECT_EQ(replay.json(), vectorLines("runs.expected.jsonl")[30]["replay"]);
  EXPECT_THAT(replay.err, HasSubstr("stand-in"));
  EXPECT_THAT(runCli({"replay", boardFile, "--id", "r11-30", "--rules", standInFile}).out,
              HasSubstr("distance-mismatch"));
}

TEST(ReplayCommand, UsesOtherRulesThanThoseNamedOnlyWhenForced) {
  const std::string run = R"({"seed":20270104,"distance":99,"elapsed":99,"rules":"00ff","frames":[50]})";
  const Finished refused = runCli({"replay", "-", "--rules", standInFile}, run);
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, AllOf(HasSubstr("00ff"), HasSubstr("--force")));
  const Finished forced = runCli({"replay", "-", "--force", "--rules", standInFile}, run);
  EXPECT_THAT(forced.out, AllOf(HasSubstr("0.45 m"), testing::Not(HasSubstr("mismatch"))));
  EXPECT_EQ(runCli({"replay", "-"}, R"({"seed":1,"distance":1,"elapsed":1})").status, 2);
}

TEST(SynthCommand, PrintsABoardThatTheAuditReads) {
  const Finished board = runCli({"synth", "2027-01-04", "--runs", "8", "--cheats", "0"});
  EXPECT_THAT(runCli({"audit", "-"}, board.out).out, HasSubstr("8 verified"));
  EXPECT_EQ(runCli({"synth", "2027-01-04", "--runs", "8", "--cheats", "0", "--score", "--json"}).json()["runs"], 8);
}

}  // namespace
}  // namespace courselab::test
