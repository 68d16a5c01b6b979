#include <fmt/ranges.h>

#include "core/audit/frame_list.hpp"
#include "core/audit/run_parser.hpp"
#include "tests/core/audit/boards.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/vector_targets.hpp"

namespace courselab::test {
namespace {

std::string problemOf(std::string_view fields) {
  return errorOf([&] { parseRun(fmt::format(R"({{"seed":20270104,"distance":1,"elapsed":1,{}}})", fields), {}); });
}

/// Each record as "id seed distance elapsed", or its problem.
std::vector<std::string> outline(std::string_view text) {
  std::vector<std::string> lines;
  for (const auto& [run, problem, place] : readRunsFromText(text, {})) {
    lines.push_back(problem.empty() ? fmt::format("{} {} {} {}", run.id, run.seed, run.distance, run.elapsed)
                                    : problem.text());
  }
  return lines;
}

TEST(RunJson, TakesQuotedNumbersDatesAndUnknownFields) {
  const auto run = parseRun(R"({"meta":{"frames":[1,2]},"Seed":"2027/1/4","distance":"1,234.5","elapsed":" 90 ","id":7,
      "submittedAt":"2027-01-04 09:00","frames":[16,"17", 1e1],"presses":[0,2.0],"checks":[[2,1,-0.5],[0,0.5,0]]})",
                            {});
  EXPECT_EQ(runText(run),
            R"({"format":"courselab-run/1","id":7,"seed":20270104,"distance":1234.5,"elapsed":90,)"
            R"("submittedAt":"2027-01-04 09:00","frames":[16,17,10],"presses":[0,2],"checks":[[0,0.5,0],[2,1,-0.5]]})");
  EXPECT_EQ(instantText(*run.submittedAt), "2027-01-04T00:00:00.000Z");
}

RC_GTEST_PROP(RunJson, IsReadOrRefusedWhateverIsDoneToItsSyntax, (std::uint32_t seed)) {
  const std::string sound = R"("frames":[1,"2"],"x":{"y":[]},"presses":[0],"checks":[[0,1,2],[1,2,3]],"id":"a")";
  constexpr std::string_view marks = "[]{},:\" 1";
  for (std::size_t at = 0; at < sound.size(); ++at) {
    const std::string damaged =
        std::string(sound).insert(at, {' ', marks[seed % marks.size()], marks[seed / 9 % marks.size()]});
    RC_ASSERT(!problemOf(damaged).empty());
  }
}

TEST(RunJson, NamesTheFieldThatIsMalformed) {
  EXPECT_THAT(problemOf(R"("checks":[[0,1,2 3]],"id":"a")"), HasSubstr("JSON"));
  EXPECT_THAT(problemOf(R"("frames":[16,-1])"), HasSubstr("frames: entry 1: \"-1\" is negative"));
  EXPECT_THAT(problemOf(R"("frames":[16,1e999])"), HasSubstr("frames: entry 1"));
  EXPECT_THAT(problemOf(R"("frames":[16,NaN])"), HasSubstr("frames: entry 1"));
  EXPECT_THAT(problemOf(R"("frames":[16,null])"), HasSubstr("frames: entry 1"));
  EXPECT_THAT(problemOf(R"("frames":16)"), HasSubstr("frames: must be a list"));
  EXPECT_THAT(problemOf(R"("frames":[1,1,1],"presses":[1,1])"), HasSubstr("presses: 1 comes after 1"));
  EXPECT_THAT(problemOf(R"("frames":[1],"presses":[0.5])"), HasSubstr("presses: entry 0"));
  EXPECT_THAT(problemOf(R"("presses":[1])"), HasSubstr("presses: there are presses but no frames"));
  EXPECT_THAT(problemOf(R"("frames":[1],"checks":[[0,1]])"), HasSubstr("checks: entry 0"));
  EXPECT_THAT(problemOf(R"("distance":2)"), HasSubstr("distance: is given twice"));
  EXPECT_THAT(problemOf(R"("submittedAt":"2027-02-30T00:00Z")"), HasSubstr("submittedAt:"));
  EXPECT_THAT(problemOf(R"("format":"courselab-run/2")"), HasSubstr("update Courselab"));
  EXPECT_THAT(problemOf("\"name\":\"\x91\xBE\""), HasSubstr("--encoding"));
  EXPECT_THAT(problemOf(R"("frames":[1,])"), testing::Not("no error"));
  EXPECT_THAT(errorOf([] { parseRun(R"({"seed":1,"distance":"Infinity","elapsed":1})", {}); }), HasSubstr("distance:"));
  EXPECT_THAT(errorOf([] { parseRun(R"({"seed":1,"distance":1})", {}); }), HasSubstr("elapsed: is missing"));
  EXPECT_THAT(errorOf([] { parseRun("", {}); }), HasSubstr("is not a run"));
  EXPECT_THAT(errorOf([] { parseRun("[1]", {}); }), HasSubstr("is not a run"));
}

TEST(RunJson, DropsWhatOnlyAServerMaySayFromAClient) {
  const auto run =
      parseRun(R"({"seed":1,"distance":1,"elapsed":1,"serverSeconds":9,"submittedAt":"no"})", {}, Origin::Client);
  EXPECT_FALSE(run.serverSeconds || run.submittedAt);
}

RC_GTEST_PROP(RunJson, ReadsBackWhatItWrites, (std::uint32_t seed, bool stamped)) {
  courselab::Run run{.id = "a\"b",
                     .name = "走\n",
                     .seed = seed,
                     .distance = seed / 7.0,
                     .recording = randomRecording(seed, 1 + (seed % 400))};
  if (stamped) stampRun(run, Instant(std::chrono::milliseconds(seed)), 1.5);
  RC_ASSERT(parseRun(runText(run), {}) == run);
  RC_ASSERT(parseRun(Json::parse(runText(run)).dump(2), {}) == run);
}

TEST(RunFile, AsksForAnEncodingOnlyWhenThatIsTheRemedy) {
  const ScratchFolder folder;
  const auto asks = [](const std::string& path) {
    try {
      readRuns(path, {});
    } catch (const Error& error) {
      return asksForEncoding(error);
    }
    return false;
  };
  EXPECT_TRUE(asks(folder.write("sheet.csv", "\x96\xBC\x91O,seed,distance,elapsed\n")));
  EXPECT_FALSE(asks(folder.write("--encoding.csv", "no header here\n")));
}

RC_GTEST_PROP(FrameList, AgreesWithAGeneralParser, ()) {
  const auto spelling = rc::gen::element<std::string>(
      "0", "16", "16.7", " 16.6", "1.67e1", "1234567", "12345678", "16.700000000000728", "16.700000000000729",
      "0.000000000000000000000000016", "", "-1", "01", "1.", "x", std::string(1, '\0') + "16", std::string(8, '\0'));
  const int count = *rc::gen::element(1, 60, 900);
  auto tokens = *rc::gen::container<std::vector<std::string>>(
      count, rc::gen::elementOf(std::array<std::string, 5>{"0", "16", "8.3", "16.667", "16.70000000000073"}));
  for (int i = 0; i < 2; ++i) tokens[*rc::gen::resize(100, rc::gen::inRange(0, count))] = *spelling;
  const std::string list = fmt::to_string(fmt::join(tokens, ","));
  const Json general = Json::parse("[" + list + "]", nullptr, false);
  onEachVectorTarget([&] {
    std::vector<double> frames;
    const bool read = readFrameList(list, frames);
    RC_ASSERT(read == (!general.is_discarded() && !general.empty() && !list.contains("-1")));
    if (read) RC_ASSERT(frames == general.get<std::vector<double>>());
  });
}

TEST(RunKey, SurvivesAnExportHoweverTheIdIsSpelled) {
  for (const char* id : {"7", "07", "0", "7.0", "1e2", "-7", R"("7")"}) {
    const auto run = parseRun(fmt::format(R"({{"seed":20270104,"distance":1,"elapsed":1,"id":{}}})", id), {});
    EXPECT_EQ(runKey(parseRun(runText(run), {})), runKey(run)) << id;
  }
}

TEST(RunKey, SurvivesAnotherExportAndNeverChanges) {
  auto run = vectorRun(1);
  onEachVectorTarget([&] { EXPECT_EQ(runKey(run), "48ea46bc2b130f8a"); });
  run.id = "other";
  run.distance = 876.917624966835;
  stampRun(run, now(), 80);
  EXPECT_EQ(runKey(run), runKey(vectorRun(1)));
  run.recording.frames[100] += 1;
  EXPECT_NE(runKey(run), runKey(vectorRun(1)));
  EXPECT_NE(runKey({.id = "a", .distance = 5}), runKey({.id = "b", .distance = 5}));
}

TEST(RunFiles, GiveTheSameRunsInEveryForm) {
  const Json runs = {
      {{"id", "a{\""}, {"seed", 20270104}, {"distance", 1052.5}, {"elapsed", 93.833}, {"meta", {{"x", 1}}}},
      {{"id", "b"}, {"seed", 20270105}, {"distance", 20}, {"elapsed", 3}}};
  const std::vector<std::string> forms = {
      runs.dump(),
      runs.dump(2),
      runs.dump(0),
      runs[0].dump() + "\r\n\r\n" + runs[1].dump(),
      "\xEF\xBB\xBF" + runs[0].dump(4) + runs[1].dump(4),
      "id,seed,distance,elapsed\n\"a{\"\"\",20270104,1052.5,93.833\nb,20270105,20,3",
      std::string(
          "\xEF\xBB\xBFランキング\r\n\r\n経過時間（秒）;距離;備考;ID;日付\r\n93,833;1.052,5;\"x\ny\";\"a{\"\"\";"
          "2027年1月4日\r\n;;;;\r\n3;20;;b;2027/1/5\r\n"),
      std::string("[Top scores]\rID\tSEED\tDistance (m)\tElapsed\r"
                  "a{\"\t\"2027-01-04\"\t\"1,052.5\"\t93.833\rb\t20,270,105\t２０\t3 s\r"),
      "// export\n```json\n" + runs.dump(1) + "\n```\n",
      "id,date,distance,elapsed\n,,m,s\na{\",46391,1052.5,93.833\nb,20\u00A0270\u00A0105,20,3\nTotal,,1072.5,96.833\n",
      "id,seed,distance,elapsed\n,-,-,-\na{\",20270104,1052.5,93.833\nb,20270105,20,3\nTotal,40540209,1072.5,96.833\n",
      "|id|seed|distance|elapsed|\n|---|--:|--:|--:|\n|a{\"|20270104|1052.5|93.833|\n|b|20270105|20|3|\n",
      std::string("sep=;\nid;seed;distance;elapsed\n"
                  "\"a{\"\"\";20270104;1052.5;93.833\nid;seed;distance;elapsed\nb;20270105;20;3\n")};
  for (const std::string& form : forms) {
    EXPECT_THAT(outline(form), testing::ElementsAre("a{\" 20270104 1052.5 93.833", "b 20270105 20 3")) << form;
  }
}

TEST(RunFiles, KeepAPlayerCalledTotal) {
  EXPECT_THAT(outline("id,date,distance,elapsed\nTotal,46391,20,3\nSum,2027-01-05,20,3\n"),
              testing::ElementsAre("Total 20270104 20 3", "Sum 20270105 20 3"));
}

TEST(RunFiles, LoseNoOtherRunToABadRecord) {
  const std::string good = R"({"id":"ok","seed":1,"distance":2,"elapsed":3})";
  for (const std::string bad : {R"({"id":"cut","frames":[16,17,)", R"({"id":"cu)", R"({"seed":)", "garbage", "42",
                                "[1,2]", R"({"seed":1,,})"}) {
    EXPECT_THAT(outline(fmt::format("{0}\n{1}\n{0}", good, bad)),
                testing::ElementsAre("ok 1 2 3", HasSubstr("line 2: "), "ok 1 2 3"))
        << bad;
    EXPECT_THAT(outline(fmt::format("{}\n{}", bad, good)), testing::ElementsAre(HasSubstr("line 1: "), "ok 1 2 3"))
        << bad;
  }
  EXPECT_THAT(outline("[" + good + ",null,7," + good + "]"),
              testing::ElementsAre("ok 1 2 3", HasSubstr("null"), HasSubstr("7"), "ok 1 2 3"));
  EXPECT_THAT(outline("[" + good + ",\n"), testing::ElementsAre("ok 1 2 3", HasSubstr("cut short")));
  EXPECT_THAT(outline("id,seed,distance,elapsed\n\"open,1,2\nb,1,2,3,4\nc,1,\"1,234\",3\nd,1,2,3\n"),
              testing::ElementsAre(HasSubstr("line 2: elapsed"), HasSubstr("line 3: the row has 5 cells"),
                                   HasSubstr("thousands or decimals"), "d 1 2 3"));
}

TEST(RunFiles, SayWhyAWholeFileCannotBeRead) {
  const auto problem = [](std::string_view text) { return errorOf([&] { outline(text); }); };
  EXPECT_THAT(problem("seed,distance\n1,2\n"), HasSubstr("no column for elapsed"));
  EXPECT_THAT(problem("seed,distance,elapsed,Distance\n"), HasSubstr("two columns for distance"));
  EXPECT_THAT(problem("seed,distance,elapsed (ms)\n"), HasSubstr("another unit"));
  EXPECT_THAT(problem("hello"), HasSubstr("holds no runs"));
  EXPECT_THAT(problem("name,seed,distance,elapsed\n\x91\xBE,1,2,3\n"), HasSubstr("--encoding"));
  EXPECT_THAT(problem(std::string("\xFF\xFE{\0", 4)), HasSubstr("--encoding"));
}

TEST(RunFiles, AreReadAcrossPiecesAndAgainFromAnyPlace) {
  const ScratchFolder folder;
  std::string csv = "name,seed,distance,elapsed\r\n";
  // "表" ends in a backslash's byte, and rows of odd length put characters across the pieces' borders.
  for (int row = 0; row < 30'000; ++row) csv += fmt::format("\"\x95\x5C\x95\x5C\r\n{0}\",20270104,{0},9999\r\n", row);
  Progress progress;
  const Audit audit = auditAll({.paths = {folder.write("runs.csv", csv)}, .encoding = "CP932"}, progress);
  ASSERT_EQ(audit.entries.size(), 30'000);
  EXPECT_EQ(audit.summary.count(Verdict::Invalid), 0);
  EXPECT_EQ(audit.entries.back().place.line, 60'000);
  EXPECT_EQ(audit.load(audit.entries[29'000]).name, "表表\r\n29000");
  folder.write("runs.csv", "seed,distance,elapsed\n");
  EXPECT_THAT(errorOf([&] { audit.load(audit.entries[5]); }), HasSubstr("has changed"));
}

}  // namespace
}  // namespace courselab::test
