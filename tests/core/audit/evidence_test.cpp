#include "core/audit/audit_export.hpp"
#include "core/audit/evidence/evidence_page.hpp"
#include "tests/core/audit/boards.hpp"

namespace courselab::test {
namespace {

using testing::Not;

struct EvidencePages : testing::Test {
  Audit auditOfFile(const std::string& text) {
    return auditAll({.paths = {folder.write("runs.jsonl", text)}}, progress);
  }

  static std::string pageOf(const Audit& audit, std::size_t index) {
    return evidencePage(gatherEvidence(audit, index), audit.summary, Language::English);
  }

  /// An honest recording under the stand-in, by name.
  static courselab::Run namedRun() {
    courselab::Run run = vectorRun(0);
    run.rules = standInGame()->id(run.seed);
    return run;
  }

  ScratchFolder folder;
  Progress progress;
};

TEST_F(EvidencePages, SayOnlyWhatBearsOnTheirOwnRun) {
  const Audit audit = auditOfFile(runText(namedRun()) + R"({"seed": 20270104, "distance": 9000, "elapsed": 60})");
  EXPECT_THAT(pageOf(audit, 0), AllOf(HasSubstr("judged by the stand-in"), Not(HasSubstr("name no rules"))));
  EXPECT_THAT(pageOf(audit, 1),
              AllOf(HasSubstr("No speed curve is known"), Not(HasSubstr("stand-in")), Not(HasSubstr("--rules"))));
}

TEST_F(EvidencePages, GiveTheTimeInTheDaysOwnZoneAndNoFinerThanItWasWritten) {
  const Audit audit =
      auditOfFile(R"({"seed": 20270104, "distance": 1, "elapsed": 1, "submittedAt": "2027-01-03T15:30:05Z"})"
                  R"({"seed": 20270104, "distance": 1, "elapsed": 1, "submittedAt": "2027-01-04"})");
  EXPECT_THAT(pageOf(audit, 0), HasSubstr("2027-01-04 00:30:05 UTC+9"));
  EXPECT_THAT(pageOf(audit, 1), Not(HasSubstr("00:00")));
  EXPECT_EQ(zonedText({}, {}), "1970-01-01 00:00:00 UTC");
  EXPECT_EQ(zonedText({}, {.utcOffsetMinutes = -210}), "1969-12-31 20:30:00 UTC-3:30");
}

TEST_F(EvidencePages, ChartTheServersClockThatAFindingRestsOn) {
  courselab::Run run = namedRun();
  run.serverSeconds = 300;
  const Evidence evidence = gatherEvidence(auditOfFile(runText(run)), 0);
  const Chart& chart = evidence.chart(chartFor(evidence.entry.findings.at(0)).value()).value();
  EXPECT_GT(chart.x.high, 300);
  EXPECT_TRUE(std::ranges::any_of(chart.series, [](const ChartSeries& series) { return series.points[0].x == 300; }));
}

TEST_F(EvidencePages, AreNamedByAPlainIdAndWrittenOnceARun) {
  const Audit audit = auditOfFile(
      "id,name,seed,distance,elapsed\nr-7,a,20270104,9000,1\nr-8,a,20270104,9000,1\n../x,b,20270104,9000,1\n");
  const Path out = folder.path() / "out";
  EXPECT_EQ(writeEvidencePages(audit, out, Language::English, progress), 2);
  EXPECT_THAT(filesIn(out, {".html"}),
              testing::UnorderedElementsAre(out / ("evidence-2027-01-04-r-7-" + audit.entries[0].key + ".html"),
                                            out / ("evidence-2027-01-04-" + audit.entries[2].key + ".html")));
}

}  // namespace
}  // namespace courselab::test
