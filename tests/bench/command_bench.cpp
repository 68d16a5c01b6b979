// Times each command as a whole process, at the usual size and at ten times it, beside Node.js where it does the same
// job. Run it from the project's root.

#include <fmt/format.h>

#include "core/rules/rules_file.hpp"
#include "tests/bench/stopwatch.hpp"
#include "tests/support/process.hpp"

namespace courselab::test {
namespace {

using Words = std::vector<std::string>;

double secondsFor(const Words& command) {
  // The output goes to a file, and is not read back.
  Words quiet = {"sh", "-c", R"(exec "$@" >"$0")",
                 pathText(std::filesystem::temp_directory_path() / "courselab-bench.out")};
  quiet.append_range(command);
  Process process(quiet);
  Finished result;
  const double seconds = secondsOf([&] { result = process.wait(); });
  std::filesystem::remove(quiet[3]);
  if (result.status > 1) throw std::runtime_error(result.err);
  return seconds;
}

/// The medians of up to seven runs, fewer when they are long. The two take turns, since a machine's speed drifts.
void report(const std::string& job, Words command, const Words& baseline = {}) {
  command.insert(command.begin(), builtProgram("courselab"));
  std::vector<double> ours;
  std::vector<double> theirs;
  double secondsLeft = baseline.empty() ? 4 : 25;
  while (ours.size() < 7 && secondsLeft > 0) {
    ours.push_back(secondsFor(command));
    theirs.push_back(baseline.empty() ? 0 : secondsFor(baseline));
    secondsLeft -= ours.back() + theirs.back();
  }
  const double ourMs = 1000 * percentile(ours, 0.5);
  const double theirMs = 1000 * percentile(theirs, 0.5);
  fmt::println("| {} | {:.0f} ms | {} |", job, ourMs,
               baseline.empty() ? " | " : fmt::format("{:.0f} ms | {:.1f}×", theirMs, theirMs / ourMs));
  std::fflush(stdout);
}

Words node(const std::string& script, Words arguments) {
  arguments.insert(arguments.begin(), {"node", "tests/bench/" + script});
  return arguments;
}

std::string made(const ScratchFolder& folder, const std::string& name, const Words& command) {
  const Finished result = runCli(command);
  if (result.status > 1) throw std::runtime_error(result.err);
  return folder.write(name, result.out);
}

void benchAudit(const ScratchFolder& folder, int scale) {
  const std::string runs = fmt::to_string(500 * scale);
  const Words synth = {"synth", "2027-03-01", "--runs", runs, "--days", "2", "--variant", "77"};
  report(fmt::format("`synth`, {} runs", runs), synth);
  const std::string board = made(folder, "board.jsonl", synth);
  report(fmt::format("`audit`, {} runs, {} MB", runs, std::filesystem::file_size(board) / 1'000'000),
         {"audit", board, "--json"}, node("replay_baseline.js", {board}));
  report(fmt::format("`audit --evidence`, {} runs", runs),
         {"audit", board, "--evidence", pathText(folder.path() / ("evidence-" + runs))});
  std::string sheet = "name,seed,distance,elapsed\n";
  for (int row = 0; row < 100'000 * scale; ++row)
    sheet += fmt::format("p{},20270301,{},{}\n", row, row % 9000, 60 + (row % 700));
  report(fmt::format("`audit`, {} CSV rows", 100'000 * scale), {"audit", folder.write("board.csv", sheet), "--json"});
}

void benchSolver(const ScratchFolder& folder, int scale) {
  const std::string days = fmt::to_string(365 * scale);
  const auto scanBeside = [&](const std::string& search, const std::string& script) {
    report(fmt::format("`scan`, {} days, beside {}", days, search), {"scan", "2028-01-01", "--days", days, "--json"},
           node(script, {"2028-01-01", days}));
  };
  if (scale == 1) scanBeside("a forward search", "scan_forward_baseline.js");
  scanBeside("the same backward search", "scan_baseline.js");
  report(fmt::format("`scan --windows`, {} days", days), {"scan", "2028-01-01", "--days", days, "--windows", "--json"});
  report(fmt::format("`fix`, {} days", 31 * scale), {"fix", "2028-01-01", "--days", fmt::to_string(31 * scale), "--out",
                                                     pathText(folder.path() / "fixed.json"), "--force"});
}

void benchOneCourse(const ScratchFolder& folder, int scale) {
  Rules rules = standInRules();
  rules.limits.maxDistance *= scale;
  // Without its hardest stages, the course can be played to the end.
  rules.stages.resize(12);
  const std::string file = folder.write("long.json", jsonText(rulesToJson(rules)));
  const auto onCourse = [&](const std::string& job, Words command, const Words& baseline = {}) {
    command.append_range(Words{"--rules", file});
    report(fmt::format("`{}`, {} km", job, 20 * scale), command, baseline);
  };
  const std::string run = pathText(folder.path() / fmt::format("line-{}.json", scale));
  runCli({"solve", "2028-01-01", "--rules", file, "--line", run});
  const std::string line = folder.write("line.jsonl", jsonText(Json::parse(fileText(run))));
  const std::string trace = made(folder, "trace.jsonl", {"trace", "record", "--run", line, "--rules", file});

  onCourse("course", {"course", "2028-01-01", "--json"});
  onCourse("course --script", {"course", "2028-01-01", "--json", "--script", "docs/examples/stand-in.js"});
  onCourse("solve", {"solve", "2028-01-01", "--json"});
  onCourse("replay", {"replay", line, "--json"}, node("replay_baseline.js", {line, file}));
  onCourse("trace record", {"trace", "record", "--run", line});
  onCourse("trace diff", {"trace", "diff", trace, trace, "--json"});
  onCourse("lint", {"lint", "--script", "docs/examples/stand-in.js", "--json"});
  onCourse("guide", {"guide"});
  report(fmt::format("`draws`, {} values", 100'000 * scale),
         {"draws", "2028-01-01", "--count", fmt::to_string(100'000 * scale), "--json"});
}

void benchLocate(int count) {
  Words values;
  const Json drawn =
      runCli({"draws", "2031-05-06", "--from", "4321", "--count", fmt::to_string(count), "--json"}).json();
  for (const Json& value : drawn["values"]) values.push_back(jsonText(value));
  const Words baseline = node("locate_baseline.js", values);
  values.insert(values.begin(), {"locate", "--json"});
  report(fmt::format("`locate`, {} {}", count, count == 1 ? "value" : "values"), values, baseline);
}

}  // namespace
}  // namespace courselab::test

int main() try {
  using namespace courselab::test;
  const ScratchFolder folder;
  fmt::println("| Command | Courselab | Node.js | Ratio |\n|---|--:|--:|--:|");
  report("`seed`", {"seed"});
  report("`export`", {"export", courselab::pathText(folder.path() / "site"), "--force"});
  for (const auto bench : {benchAudit, benchSolver, benchOneCourse}) {
    for (const int scale : {1, 10}) bench(folder, scale);
  }
  for (const int count : {1, 10}) benchLocate(count);
} catch (const std::exception& error) {
  fmt::println(stderr, "bench_commands: {}", error.what());
  return 2;
}
