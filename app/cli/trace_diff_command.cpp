#include <future>
#include <ranges>

#include "app/cli/command.hpp"
#include "app/cli/game_options.hpp"
#include "app/cli/output.hpp"
#include "core/random/dates.hpp"
#include "core/text/error.hpp"
#include "core/trace/diff_report.hpp"
#include "core/trace/trace_file.hpp"

namespace courselab::cli {
namespace {

std::string eventCell(const Trace& trace, EventIndex event) {
  return event == noEvent ? "" : printable(eventSummary(trace, trace.events[event]).text());
}

void printContext(const TraceDiff& diff, std::size_t around) {
  const std::vector rows = sideBySide(diff);
  const std::size_t at = rowsOf(rows, diff.differences).front();
  const std::size_t first = at - std::min(at, around);
  fmt::println("\n  {:>7}  {:<54.54}  {}", "line", printable(diff.a->name),
               diff.againstGame ? "expected" : printable(diff.b->name));
  for (std::size_t index = first; index < std::min(rows.size(), at + around + 1); ++index) {
    const DiffRow& row = rows[index];
    fmt::println("{} {:>7}  {:<54.54}  {:.54}", index == at ? '>' : ' ',
                 row.a == noEvent ? "" : fmt::to_string(diff.a->events[row.a].line), eventCell(*diff.a, row.a),
                 eventCell(*diff.b, row.b));
  }
}

void printNumbers(const Difference& difference) {
  if (difference.numbers.empty()) return;
  fmt::println("\n  {:<10}  {:<24}  {:<18}  {:<24}  {:<18}  ULPs", "field", "A", "bits", "B", "bits");
  for (const NumberPair& pair : difference.numbers) {
    fmt::println("{} {:<10}  {:<24}  {}  {:<24}  {}  {}", pair.same() ? ' ' : '>', printable(pair.name), pair.a,
                 bitsText(pair.a), pair.b, bitsText(pair.b), pair.ulps() ? fmt::to_string(*pair.ulps()) : "-");
  }
}

struct TraceDiffCommand : Command {
  std::string first;
  std::string second;
  std::string seed;
  std::size_t context = 6;
  bool all = false;
  DiffOptions options;
  GameOptions gameOptions;
  bool json = false;

  void addOptions(CLI::App& app) override {
    app.add_option("A", first, "A trace, or a list of values; - is standard input")->required()->type_name("");
    app.add_option("B", second, "The trace to compare it with (default: what the rules or the script give)")
        ->type_name("");
    app.add_option("--seed", seed, "The day that it should be of (default: the one in its header)")->type_name("DATE");
    app.add_flag("--all", all, "List the later differences too");
    app.add_option("--context", context, "Events to show on each side of the difference")
        ->check(CLI::Range(0, 10'000))
        ->capture_default_str();
    app.add_flag("--allow-unseeded", options.allowsUnseeded, "Take calls of Math.random to be scenery's");
    gameOptions.addTo(app);
    addJsonFlag(app, json);
  }

  Status run() override {
    const GamePtr game = gameOptions.load();
    const SeedRule& rule = game->rules().seed;
    const auto load = [&](const std::string& path) {
      return std::make_shared<const Trace>(loadTrace(pathFromText(path), rule));
    };
    if (first == "-" && second == "-") throw Error("trace.oneInput");
    if (!seed.empty()) options.seed = parseSeed(seed, rule);
    std::future b = std::async(std::launch::async, [&] { return second.empty() ? nullptr : load(second); });
    const TracePtr a = load(first);
    const TraceDiff diff = diffTraces(a, b.get(), game, options);
    if (json) {
      printJson(diffJson(diff, all));
    } else {
      print(diff, *game);
    }
    return diff.same() ? Status::Fine : Status::Found;
  }

  void print(const TraceDiff& diff, const Game& game) const {
    fmt::println("{} against {}{}\n", printable(first), diff.againstGame ? rulesTitle(game) : printable(second),
                 diff.seed ? ", " + seedText(*diff.seed) : "");
    if (diff.same()) {
      fmt::println("{}", diff.summary().text());
    } else {
      const Difference& difference = diff.differences.front();
      fmt::println("cause  {}", causeCode(difference.cause));
      fmt::println("where  {}{}", difference.place().text(),
                   diff.againstGame ? "" : " of " + printable(difference.blamed == Side::A ? first : second));
      fmt::println("what   {}\nfix    {}", printable(difference.what.text()), difference.fix.text());
      printContext(diff, context);
      printNumbers(difference);
      printLater(diff);
    }
    if (!diff.caveats.empty()) fmt::println("");
    for (const Message& caveat : diff.caveats) fmt::println("note   {}", caveat.text());
  }

  void printLater(const TraceDiff& diff) const {
    if (diff.differences.size() == 1) return;
    fmt::println("\nLater differences, which may be effects of the first: {}{}{}", diff.cutShort ? "over " : "",
                 diff.differences.size() - 1, all ? "" : " (--all lists them)");
    if (!all) return;
    for (const Difference& later : diff.differences | std::views::drop(1)) {
      fmt::println("  {}: {}", later.place().text(), printable(later.what.text()));
    }
  }
};

const Registered<TraceDiffCommand> traceDiffCommand({
    .name = "trace diff",
    .summary = "Find where a trace leaves the rules, a script or another trace, and why",
    .examples = "courselab trace diff phone.jsonl\ncourselab trace diff phone.jsonl laptop.jsonl --all\n"
                "courselab trace diff pasted.txt --seed 2027-01-03 --script game.js",
});

}  // namespace
}  // namespace courselab::cli
