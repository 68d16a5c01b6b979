#include "app/cli/command.hpp"
#include "app/cli/known_games_options.hpp"
#include "app/cli/output.hpp"
#include "core/audit/judge.hpp"
#include "core/audit/run_file.hpp"
#include "core/store/store.hpp"
#include "core/store/stored_runs.hpp"

namespace courselab::cli {
namespace {

struct ReplayCommand : Command {
  std::string file;
  std::string id;
  KnownGamesOptions gameOptions;
  bool force = false;
  bool json = false;

  void addOptions(CLI::App& app) override {
    app.add_option("FILE", file, "A run, a file of runs, or the server's database; - is standard input")
        ->required()
        ->type_name("");
    app.add_option("--id", id, "Replay only the run with this id")->type_name("ID");
    gameOptions.addTo(app);
    app.add_flag("--force", force, "Replay a run that names unknown rules under the given ones, or the stand-in");
    addJsonFlag(app, json);
  }

  Status run() override {
    KnownGames games = gameOptions.load();
    if (games.vouched().empty()) games.vouchFor(standInGame());
    std::size_t matched = 0;
    const auto visit = [&](RunRecord& record) {
      if (!id.empty() && record.run.id != id) return true;
      ++matched;
      replayRecord(record, games);
      return true;
    };
    if (const Path path = pathFromText(file); isDatabaseFile(path)) {
      forEachStoredRun(path, games, visit);
    } else {
      forEachRun(path, gameOptions.encoding, games, visit);
    }
    if (matched == 0) throw(id.empty() ? Error("runs.noRuns") : Error("runs.noSuchId", id)).at(file);
    if (replayed_ == 0) return Status::CouldNotRun;
    return found_ ? Status::Found : Status::Fine;
  }

 private:
  void replayRecord(RunRecord& record, const KnownGames& games) {
    Run& run = record.run;
    const auto note = [&](const Message& message) { printNote(Error(message).at(file).what()); };
    const auto skip = [&](const Message& why) { note(Message("run.atLine", record.place.line, why)); };
    if (!record.problem.empty()) {
      found_ = true;
      return note(record.problem);
    }
    if (!run.hasRecording()) return skip(Message("finding.noRecording"));
    const bool namesUnknown = !run.rules.empty() && !games.find(run.rules, run.seed);
    if (namesUnknown) {
      if (!force) return skip(Message("runs.rulesUnknown", run.rules));
      run.rules.clear();
    }
    const Judgement judgement = judgeRun(run, games);
    // Rules that nobody gave their word for show a run and judge nothing.
    const Message caveat = namesUnknown                               ? Message("runs.forced")
                           : judgement.onWord && !gameOptions.given() ? Message("runs.standIn")
                                                                      : Message();
    if (json && !caveat.empty() && std::exchange(lastCaveat_, caveat.key()) != caveat.key()) note(caveat);
    if (json) {
      printOutcomeJson(*judgement.outcome);
    } else {
      printReplay(run, judgement, caveat);
    }
    ++replayed_;
  }

  static void printOutcomeJson(const Outcome& outcome) {
    printJson({{"end", endingName(outcome.runner.ending)},
               {"frames", outcome.frames},
               {"distance", outcome.distance},
               {"x", outcome.runner.x},
               {"y", outcome.runner.y},
               {"vy", outcome.runner.vy}});
  }

  void printReplay(const Run& run, const Judgement& judgement, const Message& caveat) const {
    const Outcome& outcome = *judgement.outcome;
    if (replayed_ > 0) fmt::println("");
    fmt::println("{} on {}, under {}", run.id.empty() ? "The run" : "Run " + printable(run.id), seedText(run.seed),
                 rulesTitle(*judgement.game));
    if (!run.name.empty()) fmt::println("player    {}", printable(run.name));
    fmt::println("end       {} after {} frames and {} presses", endingName(outcome.runner.ending), outcome.frames,
                 judgement.takeOffs.size());
    fmt::println("distance  {:.2f} m (claimed {:.2f} m)", outcome.distance, run.distance);
    fmt::println("time      {:.2f} s of game time (claimed {:.2f} s)", outcome.gameSeconds, run.elapsed);
    fmt::println("state     x {}, y {}, vy {}", outcome.runner.x, outcome.runner.y, outcome.runner.vy);
    if (!caveat.empty()) return fmt::println("note      {}", caveat.text());
    for (const Finding& finding : judgement.findings) {
      fmt::println("finding   {}: {}", codeName(finding.code), printable(finding.message.text()));
    }
  }

  std::size_t replayed_ = 0;
  bool found_ = false;
  std::string_view lastCaveat_;
};

const Registered<ReplayCommand> replayCommand({
    .name = "replay",
    .summary = "Play a recorded run again and show how it ends",
    .examples = "courselab replay run.json\ncourselab replay runs.jsonl --id r11-30 --rules game.rules.json --json",
});

}  // namespace
}  // namespace courselab::cli
