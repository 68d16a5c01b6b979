#include "app/cli/command.hpp"
#include "app/cli/game_options.hpp"
#include "app/cli/output.hpp"
#include "app/cli/solver_options.hpp"
#include "core/audit/line_run.hpp"
#include "core/random/dates.hpp"
#include "core/solve/difficulty.hpp"
#include "core/solve/rates.hpp"
#include "core/text/file.hpp"

namespace courselab::cli {
namespace {

constexpr std::size_t tightestListed = 10;

Json windowJson(const Window& window) {
  if (window.empty()) return {};
  return {{"from", window.from},
          {"to", window.to},
          {"startMs", window.startMs},
          {"ms", window.ms},
          {"firstFrame", window.firstFrame},
          {"frames", window.frames}};
}

Json solutionJson(const Solution& solution) {
  Json json{{"hz", solution.hz}};
  json.update(reachJson(solution.reach));
  const Passage* tightest = solution.tightest();
  json["tightestMs"] = tightest == nullptr ? Json() : Json(tightest->window.ms);
  json["difficulty"] = difficultyOf(solution);
  return json;
}

void addDetails(Json& json, const Course& course, const Solution& solution) {
  json["obstacles"] = Json::array();
  for (const Passage& passage : solution.passages) {
    json["obstacles"]
        .emplace_back(obstacleJson(passage.obstacle))
        .update({{"needsPress", passage.needsPress},
                 {"needsAirJump", passage.needsAirJump()},
                 {"airJumps", passage.airJumps},
                 {"window", windowJson(passage.window)},
                 {"singleJump", windowJson(passage.singleJump)}});
  }
  for (const auto& [from, to, difficulty] : difficultyCurve(solution, course.length())) {
    json["curve"].push_back({{"from", from}, {"to", to}, {"difficulty", difficulty}});
  }
}

void addComparison(Json& json, const RateComparison& comparison) {
  for (std::size_t rate = 0; rate < comparedRates.size(); ++rate) {
    const Drift& drift = comparison.drifts[rate];
    json["rates"].emplace_back(solutionJson(comparison.solutions[rate]))["samePresses"] = {
        {"end", endingName(drift.ending)}, {"distance", drift.distance}, {"drift", drift.metres}};
  }
  json["uneven"] = Json::array();
  for (const UnevenObstacle& uneven : comparison.uneven) {
    Json& entry = json["uneven"].emplace_back(obstacleJson(uneven.obstacle));
    for (std::size_t rate = 0; rate < comparedRates.size(); ++rate) {
      if (uneven.fates[rate] == UnevenObstacle::Fate::Passed) entry["passedAt"].push_back(comparedRates[rate]);
      if (uneven.fates[rate] == UnevenObstacle::Fate::Blocked) entry["blockedAt"].push_back(comparedRates[rate]);
    }
  }
}

void printPassages(const Solution& solution, bool all) {
  std::vector<Passage> listed = solution.passages;
  if (!all) {
    std::erase_if(listed, [](const Passage& passage) { return !passage.needsPress; });
    std::ranges::stable_sort(listed, {}, [](const Passage& passage) { return passage.window.frames; });
    listed.resize(std::min(listed.size(), tightestListed));
  }
  if (listed.empty()) return;
  fmt::println("\n{}", all ? "All obstacles" : "The tightest obstacles (--all lists every one)");
  fmt::println("{:>7}  {:>8}  {:>11}  {:>20}  {:<11}  obstacle", "segment", "at (m)", "window (ms)", "take off (m)",
               "needs");
  for (const auto& [obstacle, window, singleJump, needsPress, airJumps] : listed) {
    std::string needs = needsPress ? "a jump" : "no press";
    if (airJumps > 0) needs = airJumps == 1 ? "an air jump" : fmt::format("{} air jumps", airJumps);
    fmt::println("{:>7}  {:>8.1f}  {:>11.0f}  {:>20}  {:<11}  {}", obstacle.segment, obstacle.x0, window.ms,
                 window.empty() ? "" : fmt::format("{:.1f} to {:.1f}", window.from, window.to), needs,
                 describe(obstacle).text());
  }
}

void printComparison(const RateComparison& comparison) {
  fmt::println("\n{:>6}  {:>10}  {:>10}  {:>13}  the presses of the {:g} Hz line, at the same moments", "rate",
               "reach (m)", "difficulty", "tightest (ms)", defaultHz);
  for (std::size_t rate = 0; rate < comparedRates.size(); ++rate) {
    const Solution& solution = comparison.solutions[rate];
    const Drift& drift = comparison.drifts[rate];
    const Passage* tightest = solution.tightest();
    fmt::println("{:>3g} Hz  {:>10.2f}  {:>10.1f}  {:>13}  {} at {:.0f} m, after drifting {:+.2f} m", solution.hz,
                 solution.reach.distance, difficultyOf(solution),
                 tightest == nullptr ? "" : fmt::format("{:.0f}", tightest->window.ms), endingName(drift.ending),
                 drift.distance, drift.metres);
  }
  for (const UnevenObstacle& uneven : comparison.uneven) {
    fmt::println("\nOnly some devices pass {}, {}:", describe(uneven.obstacle).text(), placeText(uneven.obstacle));
    for (std::size_t rate = 0; rate < comparedRates.size(); ++rate) {
      const std::array<std::string, 3> fates{fmt::format("window {:.0f} ms", uneven.windows[rate].ms), "blocked",
                                             "not reached"};
      fmt::println("{:>3g} Hz  {}", comparedRates[rate], fates[static_cast<std::size_t>(uneven.fates[rate])]);
    }
  }
}

struct SolveCommand : Command {
  std::string date;
  double hz = 0;
  GameOptions gameOptions;
  std::string lineFile;
  bool all = false;
  bool rates = false;
  bool json = false;

  void addOptions(CLI::App& app) override {
    addDateOption(app, date);
    addRateOption(app, hz);
    app.add_flag("--all", all, "List every obstacle, not only the tightest");
    app.add_flag("--rates", rates, "Compare 30, 60, 120 and 144 Hz");
    app.add_option("--line", lineFile, "Write the best line as a run that `replay` plays")->type_name("FILE");
    gameOptions.addTo(app);
    addJsonFlag(app, json);
  }

  Status run() override {
    const GamePtr game = gameOptions.load();
    const CoursePtr course = makeCourse(game, parseSeed(date, game->rules().seed));
    const Solution solution = solveDay(*course, hz);
    const auto comparison = rates ? std::optional(compareRates(*course)) : std::nullopt;
    if (!lineFile.empty())
      writeFile(outputPath(lineFile, gameOptions), runText(runOfLine(*course, solution, "Solver")) + "\n");
    if (json) {
      Json output{{"seed", course->seed}, {"rulesId", course->rulesId()}};
      output.update(solutionJson(solution));
      addDetails(output, *course, solution);
      if (comparison) addComparison(output, *comparison);
      printJson(output);
    } else {
      printSolution(*course, solution);
      if (comparison) printComparison(*comparison);
    }
    const auto blocked = [](const Solution& each) { return !each.reach.finishable; };
    return blocked(solution) || (comparison && std::ranges::any_of(comparison->solutions, blocked)) ? Status::Found
                                                                                                    : Status::Fine;
  }

 private:
  void printSolution(const Course& course, const Solution& solution) const {
    const Reach& reach = solution.reach;
    fmt::println("{} at {:g} Hz under {}", seedText(course.seed), hz, rulesTitle(*course.game));
    fmt::println("reach       {:.2f} m: {}", reach.distance,
                 reach.finishable ? "it can be finished" : blockText(reach));
    fmt::println("difficulty  {:.1f} ({:.1f} in the first {:g} m)", difficultyOf(solution),
                 difficultyOf(solution, 0, openingLength), openingLength);
    fmt::println("obstacles   {}, of which {} need an air jump", solution.passages.size(),
                 std::ranges::count_if(solution.passages, &Passage::needsAirJump));
    fmt::println("best line   {} presses in {} frames", solution.line.presses.size(), solution.line.frames.size());
    printPassages(solution, all);
  }
};

const Registered<SolveCommand> solveCommand({
    .name = "solve",
    .summary = "Show one day's reach, take-off windows and best line",
    .examples = "courselab solve 2027-01-03 --rates\ncourselab solve tomorrow --hz 30 --all\ncourselab solve "
                "2027-01-20 --line best.json",
});

}  // namespace
}  // namespace courselab::cli
