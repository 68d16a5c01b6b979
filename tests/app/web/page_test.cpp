#include <fmt/format.h>

#include "core/audit/run_parser.hpp"
#include "core/rules/rules_file.hpp"
#include "core/store/scores.hpp"
#include "tests/app/server/running_server.hpp"
#include "tests/support/checks.hpp"

namespace courselab::test {
namespace {

Json play(const std::string& scenario, const std::string& browser, const std::string& place) {
  const Finished result = Process({"node", "tests/app/web/scenarios.js", scenario, browser, place}).wait();
  if (result.status != 0) throw std::runtime_error(result.err);
  return result.json();
}

struct Page : testing::Test {
  ScratchFolder folder;
  Path database = folder.path() / "scores.db";
  Seed day = standInRules().seed.today();
  /// The date is given, in case the test runs across midnight.
  std::string query = fmt::format("?lang=en&date={}", day);

  /// Rules that end a run within a few seconds, with `patched` made unlike other days.
  static Rules shortRules(Seed patched) {
    Rules rules = standInRules();
    rules.terrain.runway = 25;
    rules.limits.maxDistance = 35;
    rules.patches[patched][0] = {{"gapRoll", 0.0}, {"gapSize", 0.99}};
    return rules;
  }

  std::string fileOf(const Rules& rules) const { return folder.write("my.json", jsonText(rulesToJson(rules))); }

  void expectAVerifiedRun(const std::string& browser, const std::vector<std::string>& options = {}) const {
    const RunningServer server(database, options);
    const Json seen = play("submit", browser, server.url + query);
    EXPECT_EQ(seen["verdict"], "verified");
    EXPECT_EQ(seen["row"], Json::array({"<img src=x>走者", "✓ verified"}));

    Store store(database, IfMissing::Fail);
    const courselab::Run stored = parseRun(storedRun(store, 1).value().text, {});
    EXPECT_EQ(stored.recording, parseRun(seen["recording"].get<std::string>(), {}).recording);
    EXPECT_FALSE(stored.recording.presses.empty());
    std::vector<std::string> diff = {"trace", "diff", folder.write("trace.jsonl", seen["trace"].get<std::string>()),
                                     "--json"};
    diff.insert(diff.end(), options.begin(), options.end());
    const Finished result = runCli(diff);
    EXPECT_EQ(result.status, 0) << result.out << result.err;
  }
};

TEST_F(Page, GivesAVerifiedRunInChromium) {
  expectAVerifiedRun("chromium");
}

TEST_F(Page, GivesAVerifiedRunInFirefox) {
  expectAVerifiedRun("firefox");
}

TEST_F(Page, PlaysAScriptsOwnCourseAndPhysics) {
  expectAVerifiedRun("chromium", {"--script", "docs/examples/own-physics.js", "--rules", fileOf(shortRules(day))});
}

TEST_F(Page, RacesAGhostByTouchAndSurvivesATabSwitch) {
  const RunningServer server(database, {"--rules", fileOf(shortRules(day))});
  const Json seen = play("raceAndSwitchTabs", "chromium", server.url + query);
  EXPECT_EQ(seen["rival"], "Racing first");
  EXPECT_EQ(seen["verdict"], "verified");
  EXPECT_GT(std::ranges::max(parseRun(seen["recording"].get<std::string>(), {}).recording.frames), 1000);
}

TEST_F(Page, WorksOnAStaticHostAndKeepsARunWithTheDayItBeganOn) {
  const GamePtr game = makeGame(shortRules(20270104));
  const std::string site = pathText(folder.path() / "site");
  ASSERT_EQ(runCli({"export", site, "--rules", fileOf(game->rules())}).status, 0);
  const Json seen = play("staticHostAtMidnight", "chromium", site);
  KnownGames games;
  games.add(game);
  for (Seed seed = 20270103; const Json& recording : seen["recordings"]) {
    EXPECT_EQ(recording["seed"], seed);
    EXPECT_EQ(recording["rules"], game->id(seed++));
    EXPECT_EQ(judgeRun(parseRun(jsonText(recording), games), games).verdict(), Verdict::Verified);
  }
  EXPECT_THAT(seen["day"], HasSubstr("2026年10月25日"));
  EXPECT_THAT(seen["notice"], AllOf(HasSubstr("2027-02-30"), HasSubstr("not a date")));
}

TEST(Export, ReplacesItsOwnRulesAndNobodysOtherFiles) {
  const ScratchFolder folder;
  const std::string site = pathText(folder.path());
  const std::string rules = folder.write("rules.json", standInRulesText());
  const Finished refused = runCli({"export", site});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, AllOf(HasSubstr("rules.json"), HasSubstr("--force")));
  EXPECT_FALSE(std::filesystem::exists(folder.path() / "index.html"));

  EXPECT_EQ(runCli({"export", site, "--force"}).status, 0);
  EXPECT_EQ(loadRules(rules), standInRules());
  EXPECT_EQ(runCli({"export", site, "--script", "docs/examples/stand-in.js"}).status, 0);
  const std::string broken = folder.write("broken.js", "export const create = () => () => ({end: 0, boxes: []});");
  EXPECT_EQ(runCli({"export", site, "--script", broken}).status, 2);
  folder.write("index.html", "my own page");
  EXPECT_EQ(runCli({"export", site}).status, 2);
}

}  // namespace
}  // namespace courselab::test
