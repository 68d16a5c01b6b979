#include "tests/support/checks.hpp"
#include "tests/support/process.hpp"
#include "tests/support/scripts.hpp"

namespace courselab::test {
namespace {

TEST(TraceDiffCommand, GivesEveryExpectedDiagnosis) {
  for (const Json& expected : vectorLines("traces.expected.jsonl")) {
    const Finished result =
        runCli({"trace", "diff", "tests/data/vectors/" + expected["file"].get<std::string>(), "--json"});
    EXPECT_EQ(result.status, expected["same"] == true ? 0 : 1);
    for (const auto& [key, value] : expected.items()) {
      if (key == "file") continue;
      EXPECT_EQ(result.json()[key], value) << expected;
    }
  }
}

TEST(TraceDiffCommand, ShowsTheContextAndLaterDifferencesOnRequest) {
  const std::string trace = "tests/data/vectors/traces/draw-in-branch.jsonl";
  EXPECT_THAT(runCli({"trace", "diff", trace}).out,
              AllOf(HasSubstr("stand-in"), HasSubstr("`wallRoll` at game.js:44 was skipped"),
                    testing::ContainsRegex("> +54 [^\n]*wallAt[^\n]*wallRoll")));
  const Json later =
      runCli({"trace", "diff", "tests/data/vectors/traces/no-xor.jsonl", "--all", "--json"}).json()["later"];
  EXPECT_EQ(later.size(), 19U);
}

TEST(TraceDiffCommand, ABareListNeedsItsSeed) {
  const Finished without = runCli({"trace", "diff", "-", "--json"}, "[0.8601, 0.7906, 0.712]");
  EXPECT_EQ(without.status, 2);
  EXPECT_THAT(without.err, HasSubstr("--seed"));
  EXPECT_EQ(runCli({"trace", "diff", "-", "--seed", "2026-10-25"}, "[0.8601, 0.7906, 0.712]").status, 0);
}

TEST(TraceRecordCommand, WritesWhatAFaultlessGameGives) {
  std::vector expected = jsonLines(fileText("tests/data/vectors/traces/clean.jsonl"));
  for (Json& event : expected) event.erase("site");
  EXPECT_EQ(jsonLines(runCli({"trace", "record", "2026-10-25", "--segments", "20"}).out), expected);
}

TEST(TraceRecordCommand, ARunsFramesAreCheckedAgainstThePhysics) {
  const ScratchFolder folder;
  const std::string run = folder.write("run.json", jsonText(vectorLines("runs.jsonl").front()));
  std::vector events = jsonLines(runCli({"trace", "record", "--run", run}).out);
  const auto diff = [&] { return runCli({"trace", "diff", "-", "--json"}, jsonText(events)).json(); };
  EXPECT_EQ(diff()["same"], true);
  Json& frame = *std::ranges::find(events, 700, [](const Json& event) { return event.value("frame", 0); });
  frame["state"]["y"] = frame["state"]["y"].get<double>() + 0.5;
  EXPECT_EQ(diff()["cause"], "state-diverged");
  EXPECT_EQ(diff()["frame"], 700);
}

TEST(LocateCommand, FindsTheDayAndTheDraw) {
  const Json wanted = {{"state", 2667729176U + (3 * 0x6D2B79F5U)}, {"seed", 20261025}, {"draw", 2}};
  EXPECT_EQ(runCli({"locate", "0.711974133271724", "--json"}).json()["matches"][0], wanted);
  EXPECT_EQ(runCli({"locate", "0.711974", "0.120986", "--json"}).json()["matches"][0], wanted);
  EXPECT_THAT(runCli({"locate", "[0.711974133271724, 0.1209860302042216]"}).out, HasSubstr("gapSize"));
}

TEST(LocateCommand, SaysWhatIsWrongWithTheValues) {
  EXPECT_THAT(runCli({"locate", "0.71"}).err, HasSubstr("more digits"));
  EXPECT_THAT(runCli({"locate", "12.5"}).err, HasSubstr("is no draw"));
  EXPECT_EQ(runCli({"locate", "0.5", "7"}).status, 2);
  EXPECT_EQ(runCli({"locate", "0.12345678901234567", "--json"}).json()["matches"], Json::array());
}

TEST(LintCommand, SuitsAGamesCi) {
  const ScratchFolder folder;
  const std::string script = folder.write("game.js", scriptWith("if (size > 20.5) rand();"));
  const Finished found = runCli({"lint", "--script", script, "--days", "2", "--json"});
  EXPECT_EQ(found.status, 1);
  EXPECT_EQ(found.json()["findings"][0]["code"], "conditional-draw");
  EXPECT_EQ(found.json()["findings"][0]["line"], 4);
  EXPECT_EQ(runCli({"lint", "--script", script, "--days", "2", "--allow", "conditional-draw"}).status, 0);
  EXPECT_EQ(runCli({"lint", "--script", folder.write("bad.js", scriptWith("size = 0;"))}).status, 2);
}

TEST(ScriptOption, SaysWhenThePhysicsAreTheStandIns) {
  EXPECT_THAT(runCli({"draws", "--script", "docs/examples/pixels.js"}).out, HasSubstr("stand-in's physics"));
  EXPECT_THAT(runCli({"draws", "--script", "docs/examples/own-physics.js"}).out, testing::Not(HasSubstr("stand-in")));
}

TEST(ScriptOption, TheStandInExampleIsAuditedAndScannedAsTheTableIs) {
  for (std::vector<std::string> command : {std::vector<std::string>{"audit", "tests/data/vectors/runs.jsonl", "--json"},
                                           {"scan", "2027-01-02", "--days", "2", "--json"}}) {
    command.insert(command.end(), {"--rules", "core/rules/stand-in.rules.json"});
    const Finished table = runCli(command);
    command.insert(command.end(), {"--script", "docs/examples/stand-in.js"});
    const Finished scripted = runCli(command);
    EXPECT_EQ(scripted.status, 1);
    const auto gist = [](const Finished& result) {
      Json lines;
      for (const Json& line : jsonLines(result.out))
        lines.push_back(line.contains("reach") ? line["reach"] : line["verdict"]);
      return lines;
    };
    EXPECT_EQ(gist(scripted), gist(table));
  }
}

TEST(ScriptOption, SeedAndDrawsShowTheScriptsOwnValues) {
  const ScratchFolder folder;
  const std::string script = folder.write(
      "game.js", scriptWith("", "export const seed = (date) => +date.slice(8), prng = (n) => () => (n++ % 4) / 4;"));
  EXPECT_EQ(runCli({"seed", "2027-01-03", "--script", script, "--json"}).out, "{\"seed\":3,\"start\":null}\n");
  EXPECT_EQ(runCli({"draws", "2027-01-03", "--script", script, "--from", "4", "--count", "2", "--json"}).out,
            "{\"values\":[0.75,0]}\n");
}

}  // namespace
}  // namespace courselab::test
