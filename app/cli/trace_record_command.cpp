#include "app/cli/command.hpp"
#include "app/cli/game_options.hpp"
#include "app/cli/output.hpp"
#include "core/audit/run_file.hpp"
#include "core/random/dates.hpp"
#include "core/trace/trace.hpp"

namespace courselab::cli {
namespace {

struct TraceRecordCommand : Command {
  std::string date;
  std::string runFile;
  std::size_t segments = SIZE_MAX;
  std::string output;
  GameOptions gameOptions;
  bool json = false;

  void addOptions(CLI::App& app) override {
    addDateOption(app, date);
    app.add_option("--run", runFile, "Trace this recorded run: its day, with the state after every frame")
        ->type_name("FILE")
        ->excludes("DATE");
    app.add_option("--segments", segments, "Stop after this many segments (default: the whole course)")
        ->check(CLI::Range(1, 1'000'000));
    app.add_option("-o,--output", output, "Where to write it (default: standard output)")->type_name("FILE");
    gameOptions.addTo(app);
    app.add_flag("--json", json, "Changes nothing: a trace is JSON Lines");
  }

  Status run() override {
    const GamePtr game = gameOptions.load();
    const std::optional<Run> recorded = runFile.empty() ? std::nullopt : std::optional(readRun(game));
    const CoursePtr course = makeCourse(game, recorded ? recorded->seed : parseSeed(date, game->rules().seed));
    const std::string text = traceText(traceOfCourse(*course, segments, recorded ? &recorded->recording : nullptr));
    if (output.empty()) {
      fmt::print("{}", text);
    } else {
      writeFile(pathFromText(output), text);
      printNote(fmt::format("wrote the trace of {} under {} to {}", seedText(course->seed), rulesTitle(*game), output));
    }
    return Status::Fine;
  }

  Run readRun(const GamePtr& game) const {
    KnownGames games;
    games.vouchFor(game);
    std::vector records = readRuns(pathFromText(runFile), games, 2);
    if (records.size() != 1) throw Error("trace.record.oneRun").at(runFile);
    if (!records.front().problem.empty()) throw Error(records.front().problem).at(runFile);
    Run& found = records.front().run;
    if (!found.hasRecording()) throw Error("finding.noRecording").at(runFile);
    if (!found.rules.empty() && found.rules != game->id(found.seed)) {
      throw Error("trace.record.otherRules", found.rules).at(runFile);
    }
    return std::move(found);
  }
};

const Registered<TraceRecordCommand> traceRecordCommand({
    .name = "trace record",
    .summary = "Write the trace that a faultless game gives",
    .examples = "courselab trace record 2027-01-03 --segments 20 -o reference.jsonl\n"
                "courselab trace record --run run.json --script game.js",
});

}  // namespace
}  // namespace courselab::cli
