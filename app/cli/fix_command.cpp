#include "app/cli/command.hpp"
#include "app/cli/game_options.hpp"
#include "app/cli/output.hpp"
#include "app/cli/solver_options.hpp"
#include "app/cli/terminal_progress.hpp"
#include "core/edit/rules_document.hpp"
#include "core/random/dates.hpp"
#include "core/solve/fix.hpp"
#include "core/solve/scan.hpp"
#include "core/text/error.hpp"

namespace courselab::cli {
namespace {

void printRepairJson(const Repair& repair) {
  Json changes = Json::array();
  for (const DrawChange& change : repair.changes) {
    changes.push_back({{"segment", change.segment},
                       {"draw", change.name()},
                       {"before", change.before},
                       {"after", change.after},
                       {"message", change.effect.text()}});
  }
  printJson({{"seed", repair.seed}, {"passable", repair.passable}, {"changes", changes}});
}

void printRepair(const Repair& repair) {
  if (!repair.passable) fmt::println("{}  {}", seedText(repair.seed), Message("fix.notFound", maxRepairSteps).text());
  for (const DrawChange& change : repair.changes) {
    fmt::println("{}  segment {:>4} at {:>6.0f} m  {:<10} {:.4f} → {:.2f}  {}", seedText(repair.seed), change.segment,
                 change.x, change.name(), change.before, change.after, change.effect.text());
  }
}

struct FixCommand : Command {
  std::string date;
  int days = 0;
  double windowMs = fairWindowMs;
  GameOptions gameOptions;
  std::string out;
  bool inPlace = false;
  bool force = false;
  bool json = false;

  void addOptions(CLI::App& app) override {
    addDateOption(app, date);
    addDaysOption(app, days);
    app.add_option("--window", windowMs, "The take-off window to leave at each repair (default: 50)")->type_name("MS");
    gameOptions.addTo(app);
    app.add_option("-o,--out", out, "Write the patched rules to this new file")->type_name("FILE");
    app.add_flag("--force", force, "Let --out replace a file, keeping its earlier version")->needs("--out");
    app.add_flag("--in-place", inPlace, "Patch the --rules file itself, keeping its earlier version")
        ->needs("--rules")
        ->excludes("--out");
    addJsonFlag(app, json);
  }

  Status run() override {
    if (!gameOptions.script.empty()) throw Error("fix.script");
    RulesDocument document =
        gameOptions.rules.empty() ? RulesDocument() : RulesDocument(pathFromText(gameOptions.rules));
    const Path target = pathFromText(inPlace ? gameOptions.rules : out);
    const bool replaces = !target.empty() && std::filesystem::exists(target);
    if (replaces && !inPlace && !force) throw Error("fix.exists", out);

    const GamePtr game = makeGame(document.rules());
    const std::vector<Repair> repairs = findRepairs(game);
    const auto repaired = std::ranges::count(repairs, true, &Repair::passable);
    const bool saves = !target.empty() && (repaired > 0 || !inPlace);
    if (saves && inPlace && document.changedOnDisk()) throw Error("fix.changedOnDisk", gameOptions.rules);
    if (saves) document.save(withRepairs(game->rules(), repairs), target);

    if (!json) fmt::println("Under {}\n", rulesTitle(*game));
    std::ranges::for_each(repairs, json ? printRepairJson : printRepair);
    if (!json) printSummary(repairs.size(), repaired, saves ? target : Path(), replaces);
    const auto begun = [today = game->rules().seed.today()](const Repair& repair) {
      return repair.passable && repair.seed <= today;
    };
    if (std::ranges::any_of(repairs, begun)) printNote(Message("fix.daysBegun").text());
    return std::ssize(repairs) == (saves ? repaired : 0) ? Status::Fine : Status::Found;
  }

 private:
  std::vector<Repair> findRepairs(const GamePtr& game) const {
    TerminalProgress progress("Finding patches");
    return repairDays(game, daysFrom(parseSeed(date, game->rules().seed), days), progress, windowMs);
  }

  void printSummary(std::size_t blocked, std::ptrdiff_t repaired, const Path& saved, bool replaced) const {
    if (blocked == 0) {
      fmt::println("Every day can be finished at 30, 60, 120 and 144 Hz.");
    } else {
      fmt::println("\n{} of {} {} blocked at 30, 60, 120 or 144 Hz. These patches repair {}.", blocked, days,
                   days == 1 ? "day" : "days", repaired);
    }
    if (!saved.empty()) {
      fmt::println("Wrote {}.", printable(pathText(saved)));
      if (replaced)
        fmt::println("Earlier versions, which older recordings need, are in {}.",
                     printable(pathText(versionsFolder(saved))));
    } else if (repaired > 0) {
      fmt::println("Nothing was written. Add --out FILE{} to save them.",
                   gameOptions.rules.empty() ? "" : " or --in-place");
    }
  }
};

const Registered<FixCommand> fixCommand({
    .name = "fix",
    .summary = "Patch blocked days so that they can be finished at 30, 60, 120 and 144 Hz",
    .examples = "courselab fix 2027-01-03\ncourselab fix 2027-01-01 --days 365 --out game.rules.json\ncourselab fix "
                "tomorrow --days 30 --rules game.rules.json --in-place",
});

}  // namespace
}  // namespace courselab::cli
