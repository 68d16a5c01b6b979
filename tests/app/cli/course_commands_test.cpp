#include "core/rules/rules_file.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/process.hpp"

namespace courselab::test {
namespace {

TEST(SeedCommand, ChangesAtMidnightInJapanInAnyHostZone) {
  for (const char* zone : {"UTC", "America/Los_Angeles", "Pacific/Kiritimati"}) {
    setenv("TZ", zone, 1);
    EXPECT_EQ(runCli({"seed", "2026-10-24T14:59:59Z", "--json"}).json()["seed"], 20261024);
    EXPECT_EQ(runCli({"seed", "2026-10-24T15:00:00Z", "--json"}).out, "{\"seed\":20261025,\"start\":2667729176}\n");
  }
}

TEST(SeedCommand, RefusesADayThatDoesNotExist) {
  for (const char* date : {"2027-02-30", "20270230"}) {
    const Finished result = runCli({"seed", date, "--json"});
    EXPECT_EQ(result.status, 2);
    EXPECT_EQ(result.out, "");
    EXPECT_THAT(result.err, AllOf(HasSubstr(date), HasSubstr("not a day of the calendar")));
  }
}

TEST(DrawsCommand, GivesTheExpectedValues) {
  for (const Json& line : vectorLines("draws.jsonl")) {
    const Finished result =
        runCli({"draws", line["seed"].dump(), "--from", line["from"].dump(), "--count", "8", "--json"});
    EXPECT_EQ(result.json()["values"], line["values"]);
  }
}

TEST(DrawsCommand, MarksUnusedDrawsAndTheStandIn) {
  EXPECT_THAT(runCli({"draws", "2026-10-25"}).out, AllOf(HasSubstr("gapSize (not used)"), HasSubstr("stand-in")));
  EXPECT_EQ(runCli({"draws", "2026-10-25", "--from", "-1"}).status, 2);
}

TEST(CourseCommand, GivesEveryExpectedSegment) {
  EXPECT_EQ(runCli({"course", "2026-10-25", "--json"}).json()["segments"], Json(vectorLines("course-20261025.jsonl")));
}

TEST(CourseCommand, NamesTheFileAndFieldOfBadRules) {
  const ScratchFolder folder;
  Json rules = rulesToJson(standInRules());
  rules["stages"][3]["length"] = {0, 0};
  const Finished result = runCli({"course", "--rules", folder.write("規則.json", jsonText(rules))});
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, HasSubstr("規則.json: stages[3].length: is 0. Give a number above 0"));
}

}  // namespace
}  // namespace courselab::test
