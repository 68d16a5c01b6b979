#include "core/edit/rules_document.hpp"
#include "core/rules/rules_file.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/process.hpp"

namespace courselab::test {
namespace {

TEST(ScanCommand, GivesTheExpectedReachOfEachDay) {
  const std::vector expected = vectorLines("reach.jsonl");
  for (const int hz : {30, 60}) {
    const Finished result = runCli({"scan", "2027-01-01", "--days", "31", "--hz", std::to_string(hz), "--json"});
    EXPECT_EQ(result.status, 1);
    const std::vector lines = jsonLines(result.out);
    ASSERT_EQ(lines.size(), 31);
    for (const Json& line : lines) {
      EXPECT_THAT(
          expected,
          testing::Contains(
              Json{{"seed", line["seed"]}, {"hz", hz}, {"finishable", line["finishable"]}, {"reach", line["reach"]}}));
    }
  }
}

TEST(ScanCommand, AddsWindowsAndRatesAndSpeaksToPeople) {
  const Finished fine = runCli({"scan", "2027-01-02", "--windows", "--json"});
  EXPECT_EQ(fine.status, 0);
  EXPECT_EQ(fine.json()["tightestMs"], 50);
  EXPECT_GT(fine.json()["difficulty"], 0);
  const Finished uneven = runCli({"scan", "2027-01-19", "--days", "2", "--rates", "--blocked"});
  EXPECT_EQ(uneven.status, 1);
  EXPECT_THAT(uneven.out, AllOf(HasSubstr("stand-in"), HasSubstr("blocked at 19117 m"), HasSubstr("1 of 2 days"),
                                testing::Not(HasSubstr("2027-01-19"))));
  EXPECT_THAT(runCli({"scan", "2027-01-02", "--csv"}).out, HasSubstr("2027-01-02,yes,20000.00"));
}

TEST(ScanCommand, WarnsOfDaysThatShareDrawsInTheSameRolesOrWithinAYear) {
  const ScratchFolder folder;
  const auto scan = [&](const std::string& mask, const std::string& date) {
    Json rules = Json::parse(standInRulesText());
    rules["seed"]["xor"] = mask;
    return runCli({"scan", date, "--rules", folder.write("game.json", jsonText(rules))}).out;
  };
  EXPECT_THAT(scan("0x000B5412", "2096-01-01"),
              testing::ContainsRegex("2098-08-18 takes .* of 2096-01-01, from draw 2821 on, in the same roles"));
  EXPECT_THAT(scan("0x00195984", "2098-02-02"),
              testing::ContainsRegex("2098-02-02 takes .* of 2097-05-01, from draw 537 on. They serve other roles"));
  // This day shares draws too, but in other roles and with a day of 2073.
  EXPECT_THAT(runCli({"scan", "2027-01-30"}).out, AllOf(HasSubstr("of 1 day"), testing::Not(HasSubstr("draws"))));
}

TEST(ScanCommand, RefusesBadNumbersAndAScriptsOwnPhysics) {
  const ScratchFolder folder;
  const std::string script =
      folder.write("own.js", "export const create = () => () => null; export function step(s) { s.x += 1; }");
  for (const auto& [option, value, cause] : {std::array<std::string, 3>{"--hz", "0", "from 1 to 1000 Hz"},
                                             {"--days", "-1", "from 1 to 36600"},
                                             {"--script", script, "its own step()"}}) {
    const Finished result = runCli({"scan", option, value, "--json"});
    EXPECT_EQ(result.status, 2);
    EXPECT_EQ(result.out, "");
    EXPECT_THAT(result.err, HasSubstr(cause));
  }
}

TEST(SolveCommand, WritesABestLineThatReplayConfirms) {
  const ScratchFolder folder;
  const std::string line = pathText(folder.path() / "best.json");
  const Finished result = runCli({"solve", "2027-01-03", "--rates", "--line", line, "--json"});
  EXPECT_EQ(result.status, 1);
  const Json day = result.json();
  EXPECT_EQ(runCli({"replay", line, "--json"}).json()["distance"], day["reach"]);
  EXPECT_EQ(day["uneven"][0]["passedAt"], Json({120, 144}));
  EXPECT_EQ(day["obstacles"].back()["window"]["ms"], day["tightestMs"]);
  EXPECT_THAT(runCli({"solve", "2027-01-03", "--hz", "30"}).out, HasSubstr("by a hole 11.2 m wide"));
}

TEST(FixCommand, WritesOnlyWhereItIsToldAndKeepsTheEarlierVersion) {
  const ScratchFolder folder;
  const std::string original = R"({"note": "mine",)" + std::string(standInRulesText().substr(1));
  const std::string rules = folder.write("game.json", original);
  const Finished dry = runCli({"fix", "2027-01-20", "--rules", rules});
  EXPECT_EQ(dry.status, 1);
  EXPECT_THAT(dry.out, HasSubstr("Nothing was written"));
  const Finished refused = runCli({"fix", "2027-01-20", "--rules", rules, "--out", rules});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("--force"));
  EXPECT_EQ(runCli({"guide", "--rules", rules, "--format", "md", "--out", rules}).status, 2);
  EXPECT_EQ(fileText(rules), original);

  const Finished fixed = runCli({"fix", "2027-01-19", "--days", "2", "--rules", rules, "--in-place", "--json"});
  EXPECT_EQ(fixed.status, 0);
  EXPECT_EQ(fixed.json()["seed"], 20270120);
  EXPECT_EQ(Json::parse(fileText(rules)).begin().key(), "note");
  EXPECT_EQ(fileText(earlierVersions(rules).at(0)), original);
  EXPECT_EQ(runCli({"scan", "2027-01-20", "--rules", rules, "--rates"}).status, 0);
}

TEST(GuideCommand, ChoosesItsFormatByOptionFileOrDate) {
  const ScratchFolder folder;
  EXPECT_THAT(runCli({"guide"}).out, HasSubstr("| 22 | Deep Space | 18200 | 20000 |"));
  EXPECT_EQ(runCli({"guide", "--json"}).json()["stages"].size(), 22);
  EXPECT_THAT(runCli({"guide", "2027-01-03", "--from", "100"}).out,
              AllOf(testing::StartsWith("<svg"), HasSubstr("100 m to 300 m")));
  const Path page = folder.path() / "stages.HTML";
  EXPECT_EQ(runCli({"guide", "--out", pathText(page), "--lang", "ja"}).status, 0);
  EXPECT_THAT(fileText(page), AllOf(HasSubstr("lang=\"ja\""), HasSubstr("最短到達"), HasSubstr(">深宇宙<")));
  EXPECT_THAT(runCli({"guide", "--format", "pdf"}).err, HasSubstr("md, csv, html or svg"));
}

}  // namespace
}  // namespace courselab::test
