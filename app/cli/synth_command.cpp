#include <fstream>
#include <random>

#include "app/cli/command.hpp"
#include "app/cli/game_options.hpp"
#include "app/cli/output.hpp"
#include "app/cli/terminal_progress.hpp"
#include "core/audit/synthetic/scorecard.hpp"
#include "core/random/dates.hpp"

namespace courselab::cli {
namespace {

/// A file that is removed with the object.
struct ScratchFile {
  Path path = std::filesystem::temp_directory_path() / fmt::format("courselab-{:08x}.jsonl", std::random_device()());

  ~ScratchFile() {
    std::error_code ignored;
    std::filesystem::remove(path, ignored);
  }
};

struct SynthCommand : Command {
  std::string date;
  GameOptions gameOptions;
  BoardPlan plan;
  bool score = false;
  bool json = false;

  void addOptions(CLI::App& app) override {
    addDateOption(app, date);
    app.option_defaults()->always_capture_default();
    app.add_option("--runs", plan.runs, "How many runs")->check(CLI::Range(1, 10'000'000));
    app.add_option("--days", plan.days, "Over how many days")->check(CLI::Range(1, 366));
    app.add_option("--cheats", plan.cheatShare, "The share of cheats")->check(CLI::Range(0.0, 1.0));
    app.add_option("--best", plan.scatterMs.low, "The steadiest honest player's timing error, as an SD in ms")
        ->check(CLI::Range(0, 200));
    app.add_option("--worst", plan.scatterMs.high, "The least steady one's")->check(CLI::Range(0, 200));
    app.add_option("--variant", plan.variant, "Another number gives other players");
    gameOptions.addTo(app);
    app.add_flag("--score", score, "Do not print the runs: audit them, and show how many of each kind were caught");
    addJsonFlag(app, json);
  }

  Status run() override {
    plan.game = gameOptions.load();
    plan.firstDay = parseDate(date, plan.game->rules().seed);
    const SyntheticBoard board(plan);
    if (score) {
      printScores(scoreAudit(board, auditOf(board)));
    } else {
      board.write([](std::string_view line) { fmt::print("{}", line); },
                  *std::make_unique<TerminalProgress>("Playing"));
    }
    return Status::Fine;
  }

 private:
  Audit auditOf(const SyntheticBoard& board) const {
    const ScratchFile scratch;
    std::ofstream file(scratch.path, std::ios::binary | std::ios::noreplace);
    board.write([&](std::string_view line) { file << line; }, *std::make_unique<TerminalProgress>("Playing"));
    if (!file.flush()) throw Error("file.cannotWrite", pathText(scratch.path), std::generic_category().message(errno));
    AuditInput input{.paths = {scratch.path}};
    input.games.add(plan.game);
    return auditAll(input, *std::make_unique<TerminalProgress>("Auditing"));
  }

  void printScores(const std::vector<ScoreRow>& rows) const {
    if (!json) {
      fmt::println("Synthetic players under {}.", rulesTitle(*plan.game));
      fmt::println("Slow motion, bots and copies count only over {} m.\n", longRunMetres);
      fmt::println("{:<19}{:>8}{:>8}{:>12}{:>10}", "kind", "runs", "caught", "suspicious", "rejected");
    }
    for (const auto& [kind, runs, caught, suspicious, rejected] : rows) {
      if (runs == 0) continue;
      if (json) {
        printJson(
            {{"kind", kind}, {"runs", runs}, {"caught", caught}, {"suspicious", suspicious}, {"rejected", rejected}});
      } else {
        fmt::println("{:<19}{:>8}{:>8}{:>12}{:>10}", kind, runs, caught, suspicious, rejected);
      }
    }
  }
};

const Registered<SynthCommand> synthCommand({
    .name = "synth",
    .summary = "Print a leaderboard of synthetic players, honest and cheating, as JSON Lines",
    .examples = "courselab synth 2027-01-04 --runs 500 > board.jsonl\ncourselab synth --runs 2000 --days 4 --score",
});

}  // namespace
}  // namespace courselab::cli
