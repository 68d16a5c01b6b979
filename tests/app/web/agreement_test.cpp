#include <fmt/format.h>

#include <bit>

#include "core/rules/rules_file.hpp"
#include "core/script/script.hpp"
#include "tests/app/server/synthetic_player.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/process.hpp"
#include "tests/support/random_rules.hpp"

namespace courselab::test {
namespace {

constexpr std::uint32_t caseCount = 1000;
constexpr std::uint32_t scriptCases = 4;
constexpr Seed firstDay = 20261025;

/// As in agreement.js.
std::uint32_t digest(std::uint32_t state, std::initializer_list<double> numbers) {
  for (const double number : numbers) {
    const auto bits = std::bit_cast<std::uint64_t>(number);
    state = (((state ^ static_cast<std::uint32_t>(bits)) * 0x9E3779B1) ^ static_cast<std::uint32_t>(bits >> 32)) *
            0x9E3779B1;
    state ^= state >> 15;
  }
  return state;
}

Rules patchedEveryThirdDay(Rules rules) {
  for (std::uint32_t day = 0; day < caseCount; day += 3) {
    rules.patches[seedAfter(firstDay, static_cast<int>(day))][day % 5] = {{"gapRoll", 0.001}, {"length", day / 1001.0}};
  }
  return rules;
}

/// Writes days and runs into an exported folder, and keeps what the C++ makes of them.
class Cases {
 public:
  Cases() {
    addGame(patchedEveryThirdDay(standInRules()));
    for (std::uint32_t seed = 1; seed < 20; ++seed) {
      Rules rules = randomRules(seed, 40.0 * seed * seed);
      rules.seed.utcOffsetMinutes = (static_cast<int>(seed) * 75) - 720;
      addGame(seed % 4 == 1 ? patchedEveryThirdDay(rules) : rules);
    }
    const std::size_t tables = games_.size();
    for (const char* script : {"docs/examples/stand-in.js", "docs/examples/pixels.js", "docs/examples/own-physics.js",
                               "tests/app/web/every_export.js"}) {
      addGame(standInRules(), script);
    }
    for (std::uint32_t clock = 0; clock < 7; ++clock) clocks_.push_back(randomRecording(clock, 2500).frames);
    for (std::uint32_t index = 0; index < caseCount; ++index)
      addCase(index % 2 == 0 ? 0 : 1 + (index % (tables - 1)), index);
    for (std::size_t game = tables; game < games_.size(); ++game) {
      for (std::uint32_t index = 0; index < scriptCases; ++index) addCase(game, index);
    }
    folder.write("agreement.js", fileText("tests/app/web/agreement.js"));
    folder.write("cases.js", fmt::format("{}export default {{games: [{}], clocks: {}, days: {}, runs: {}}};", imports_,
                                         gamesText_, jsonText(clocks_), jsonText(days_), jsonText(runs_)));
  }

  ScratchFolder folder;
  Json expected;

 private:
  void addGame(const Rules& rules, const std::string& script = {}) {
    const std::string file = folder.write("given.json", jsonText(rulesToJson(rules)));
    std::vector<std::string> command = {"export", pathText(folder.path()), "--rules", file};
    std::string name = "undefined";
    if (!script.empty()) {
      command.insert(command.end(), {"--script", script});
      name = fmt::format("script{}", games_.size());
      imports_ += fmt::format("import * as {0} from './{0}.js';\n", name);
      folder.write(name + ".js", fileText(script));
    }
    EXPECT_EQ(runCli(command).err, "");
    gamesText_ += fmt::format("{{rules: {}, script: {}}},", fileText(folder.path() / "rules.json"), name);
    games_.push_back(loadGame(file, script));
  }

  void addCase(std::size_t game, std::uint32_t index) {
    const CoursePtr course = makeCourse(games_[game], seedAfter(firstDay, static_cast<int>(index)));
    addDay(game, *course, index);
    addRun(game, *course, index);
  }

  void addDay(std::size_t game, const Course& course, std::uint32_t index) {
    const SeedRule& rule = course.rules().seed;
    const Instant time = rule.beginning(*dayOf(course.seed)) - std::chrono::milliseconds(index % 3 % 2);
    std::uint32_t state = 0;
    for (const Segment& segment : course.segments) {
      state = digest(state, {segment.end});
      for (const Box& box : course.boxesOf(segment)) state = digest(state, {box.x0, box.x1, box.top});
    }
    days_.push_back({{"game", game}, {"seed", course.seed}, {"time", time.time_since_epoch().count()}});
    expected["days"].push_back({rule.seedAt(time), course.rulesId(), course.segments.size(), state});
  }

  /// Random presses seldom get far, so most runs are the synthetic player's.
  void addRun(std::size_t game, const Course& course, std::uint32_t index) {
    const std::size_t clock = index % clocks_.size();
    const Recording recording{
        clocks_[clock], index % 5 == 0 ? randomRecording(index, 600).presses
                                       : playedRun(course, clocks_[clock], 0.5 + (index % 11 * 0.3)).recording.presses};
    std::uint32_t state = 0;
    const auto [last, frames, distance, seconds] = replay(
        course, recording,
        [&](std::size_t, const Runner& runner, bool) { state = digest(state, {runner.x, runner.y, runner.vy}); });
    runs_.push_back({{"game", game}, {"seed", course.seed}, {"clock", clock}, {"presses", recording.presses}});
    expected["runs"].push_back({endingName(last.ending), frames, digest(state, {distance, last.x, last.y, last.vy})});
  }

  std::vector<GamePtr> games_;
  std::vector<std::vector<double>> clocks_;
  std::string imports_;
  std::string gamesText_;
  Json days_;
  Json runs_;
};

std::string siteMarked(int number) {
  const std::string source = fileText("tests/app/web/agreement.js");
  const std::string before = source.substr(0, source.find(fmt::format("// site {}", number)));
  return fmt::format("agreement.js:{}", std::ranges::count(before, '\n') + 1);
}

void expectAgreement(std::vector<std::string> engine) {
  const Cases cases;
  engine.push_back(pathText(cases.folder.path() / "agreement.js"));
  const Finished result = Process(engine).wait();
  ASSERT_EQ(result.status, 0) << result.err << result.out.substr(0, 1000);
  const Json report = result.json();
  for (const char* part : {"days", "runs"}) {
    ASSERT_GT(report[part].size(), caseCount);
    EXPECT_EQ(Json::diff(cases.expected[part], report[part]).dump().substr(0, 1000), "[]") << part;
  }
  for (const char* ending : {"open", "crash", "fall", "finish"}) {
    EXPECT_TRUE(std::ranges::any_of(report["runs"], [&](const Json& run) { return run[0] == ending; })) << ending;
  }
  EXPECT_THAT(jsonLines(report["trace"].get<std::string>()),
              testing::ElementsAre(Json({{"format", "courselab-trace/1"}, {"seed", 1}}),
                                   Json({{"value", 0.5}, {"label", "gapSize"}, {"site", siteMarked(1)}}),
                                   Json({{"value", 0.5}, {"site", siteMarked(2)}}),
                                   Json({{"value", 0.25}, {"site", siteMarked(3)}}),
                                   Json({{"unseeded", true}, {"site", siteMarked(4)}})));
}

TEST(KitMatchesToTheBit, InNode) {
  expectAgreement({"node"});
}

TEST(KitMatchesToTheBit, InJavaScriptCore) {
  expectAgreement({"jsc", "-m"});
}

TEST(KitMatchesToTheBit, InChromium) {
  expectAgreement({"node", "tests/app/web/scenarios.js", "report", "chromium"});
}

TEST(KitMatchesToTheBit, InFirefox) {
  expectAgreement({"node", "tests/app/web/scenarios.js", "report", "firefox"});
}

}  // namespace
}  // namespace courselab::test
