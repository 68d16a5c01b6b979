// One libFuzzer target for every reader, chosen by COURSELAB_READER. Whatever a reader accepts goes on to the code
// that trusts it. Only an Error may come out.

#include <cstdlib>
#include <map>

#include "core/audit/judge.hpp"
#include "core/audit/run_file.hpp"
#include "core/audit/run_parser.hpp"
#include "core/edit/hazards.hpp"
#include "core/edit/rules_text.hpp"
#include "core/random/dates.hpp"
#include "core/text/error.hpp"
#include "core/trace/diff.hpp"
#include "core/trace/trace_file.hpp"

namespace courselab {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

void fuzzRules(std::string_view text) {
  const Json document = parseJson(text);
  const Rules rules = rulesFromJson(document);
  const GamePtr game = makeGame(rules);
  hazardsOf(*game);
  replay(*makeCourse(game, 20270103), {std::vector(200, 16.0), {3, 9, 80}});
  require(rulesFromJson(Json::parse(rulesText(rules, document))) == rules);
}

void fuzzRuns(std::string_view text) {
  static const KnownGames games = [] {
    KnownGames known;
    known.vouchFor(standInGame());
    return known;
  }();
  for (const RunRecord& record : readRunsFromText(text, games)) {
    if (!record.problem.empty()) {
      record.problem.text(Language::Japanese);
      continue;
    }
    const Judgement judgement = judgeRun(record.run, games);
    jsonText(findingsJson(judgement.findings));
    const Run again = parseRun(runText(record.run), games);
    require(runKey(again) == runKey(record.run) && judgeRun(again, games).verdict() == judgement.verdict());
  }
}

void fuzzTraces(std::string_view text) {
  const auto trace = std::make_shared<const Trace>(parseTrace(std::string(text), "fuzz", standInRules().seed));
  // A diagnosis may search the calendar, which would leave the reader a thousandth of the time.
  if (std::hash<std::string_view>()(text) % 128 != 0) return;
  diffTraces(trace, nullptr, standInGame(), {.seed = 20261025}).summary().text();
  diffTraces(trace, trace, standInGame()).summary().text();
}

void fuzzDates(std::string_view text) {
  const SeedRule& rule = standInRules().seed;
  const Seed seed = parseSeed(text, rule);
  require(!dayOf(seed) || parseSeed(seedText(seed), rule) == seed);
  parseInstant(text, rule);
}

}  // namespace
}  // namespace courselab

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace courselab;
  // Runs and CSV share an entry point, and differ in what the fuzzer starts from.
  static const std::map<std::string_view, void (*)(std::string_view)> readers = {
      {"rules", fuzzRules}, {"runs", fuzzRuns}, {"csv", fuzzRuns}, {"traces", fuzzTraces}, {"dates", fuzzDates}};
  static const auto read = readers.at(std::getenv("COURSELAB_READER"));
  try {
    read({data, size});
  } catch (const Error& error) {
    error.message().text(Language::Japanese);
  }
  return 0;
}
