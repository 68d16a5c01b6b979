#include "app/cli/command.hpp"
#include "app/cli/game_options.hpp"
#include "app/cli/output.hpp"
#include "app/cli/solver_options.hpp"
#include "core/guide/days_csv.hpp"
#include "core/random/dates.hpp"
#include "core/solve/overlap.hpp"

namespace courselab::cli {
namespace {

struct ScanCommand : Command {
  std::string date;
  int days = 0;
  ScanOptions options;
  GameOptions gameOptions;
  bool blockedOnly = false;
  bool csv = false;
  bool json = false;

  void addOptions(CLI::App& app) override {
    addDateOption(app, date);
    addDaysOption(app, days);
    addRateOption(app, options.hz);
    app.add_flag("--windows", options.windows, "Add each day's tightest window and difficulty");
    app.add_flag("--rates", options.allRates, "Add the reach at 30, 60, 120 and 144 Hz");
    app.add_flag("--blocked", blockedOnly, "List only the days that cannot be finished");
    gameOptions.addTo(app);
    addJsonFlag(app, json);
    app.add_flag("--csv", csv, "Print a table for a spreadsheet")->excludes("--json");
  }

  Status run() override {
    const GamePtr game = gameOptions.load();
    const std::vector<Seed> seeds = daysFrom(parseSeed(date, game->rules().seed), days);
    std::vector<DaySummary> scanned;
    Progress progress;
    scanDays(game, seeds, options, progress, [&](const DaySummary& day) {
      if (scanned.empty() && !json && !csv) printHeading(*game);
      scanned.push_back(day);
      if (csv || (blockedOnly && !day.blocked())) return;
      json ? printDayJson(day) : printDay(day);
    });
    const auto blocked = std::ranges::count_if(scanned, &DaySummary::blocked);
    if (!json && !csv) printSummary(game, scanned, blocked);
    if (blockedOnly) std::erase_if(scanned, std::not_fn(&DaySummary::blocked));
    if (csv) fmt::print("{}", daysCsv(scanned, options));
    return blocked > 0 ? Status::Found : Status::Fine;
  }

 private:
  void printDayJson(const DaySummary& day) const {
    Json line{{"seed", day.seed}};
    line.update(reachJson(day.reach));
    if (options.windows) {
      const std::optional<Passage>& tightest = day.whole.tightest;
      line["tightestMs"] = tightest ? Json(tightest->window.ms) : Json();
      line["tightestAt"] = tightest ? Json(tightest->obstacle.x0) : Json();
      line["difficulty"] = day.whole.difficulty;
      line["openingDifficulty"] = day.opening.difficulty;
      line["airJumpObstacles"] = day.airJumpObstacles;
      line["widestHole"] = day.widestHole ? day.widestHole->width() : 0;
    }
    for (std::size_t rate = 0; rate < day.reachByRate.size(); ++rate) {
      line["rates"].emplace_back(Json{{"hz", comparedRates[rate]}}).update(reachJson(day.reachByRate[rate]));
    }
    printJson(line);
  }

  void printHeading(const Game& game) const {
    fmt::print("At {:g} Hz under {}\n\n{:<10}  {:>10}", options.hz, rulesTitle(game), "date", "reach (m)");
    if (options.allRates) {
      for (const double hz : comparedRates) fmt::print("  {:>4g} Hz", hz);
    }
    if (options.windows) fmt::print("  {:>10}  {:>13}  {:>7}", "difficulty", "tightest (ms)", "at (m)");
    fmt::println("");
  }

  void printDay(const DaySummary& day) const {
    fmt::print("{:<10}  {:>10.2f}", seedText(day.seed), day.reach.distance);
    for (const Reach& reach : day.reachByRate)
      fmt::print("  {:>7}", reach.finishable ? "finish" : fmt::format("{:.0f}", reach.distance));
    if (options.windows) fmt::print("  {:>10.1f}", day.whole.difficulty);
    if (const auto& tightest = day.whole.tightest)
      fmt::print("  {:>13.0f}  {:>7.0f}", tightest->window.ms, tightest->obstacle.x0);
    if (day.blocked()) fmt::print("  {}", blockText(day.worstReach()));
    fmt::println("");
  }

  void printSummary(const GamePtr& game, std::span<const DaySummary> scanned, std::ptrdiff_t blocked) const {
    fmt::println("\n{} of {} {} cannot be finished{}.", blocked, days, days == 1 ? "day" : "days",
                 options.allRates ? " at some rate" : "");
    if (blocked > 0 && !game->code()) fmt::println("`courselab fix` finds patches for them.");
    for (const Overlap& overlap : findOverlapsInCentury(game, scanned)) {
      if (overlap.worthWarning()) fmt::println("{}", describe(overlap).text());
    }
  }
};

const Registered<ScanCommand> scanCommand({
    .name = "scan",
    .summary = "Find which days can be finished, and how hard they are",
    .examples = "courselab scan 2027-01-01 --days 365 --blocked\ncourselab scan today --days 7 --hz 30 --windows\n"
                "courselab scan 2027-01-01 --days 31 --windows --rates --csv",
});

}  // namespace
}  // namespace courselab::cli
