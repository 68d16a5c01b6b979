#include "core/audit/run_fields.hpp"

#include <cmath>

#include "core/random/dates.hpp"
#include "core/text/scanner.hpp"

namespace courselab {
namespace {

auto readField(const WrittenRun& written, RunField field, auto read) {
  if (written[field].empty()) throw fieldError(field, Message("run.missing"));
  try {
    return read(written[field]);
  } catch (const Error& error) {
    throw fieldError(field, error.message());
  }
}

double readAmount(const WrittenRun& written, RunField field, std::string_view unit) {
  return readField(written, field, [&](std::string_view text) { return parseWrittenNumber(text, written.mark, unit); });
}

double seedNumber(std::string_view text, DecimalMark mark, const SeedRule& rule) {
  // A date has two separators or more, or letters. A number has one at most, unless it is grouped in threes.
  const bool dotted = std::ranges::count(text, '.') == 2 && text.size() - text.rfind('.') != 4;
  const bool numeric = !dotted &&
                       text.find_first_not_of("0123456789.,+eE '\u00A0\u202F", 1) == std::string_view::npos &&
                       text.find_first_of("0123456789+-") == 0;
  return numeric ? parseWrittenNumber(text, mark) : parseDateDigits(text, rule);
}

void readSeed(const WrittenRun& written, const SeedRule& rule, Run& run) {
  const double seed = readField(written, RunField::DaySeed,
                                [&](std::string_view text) { return seedNumber(text, written.mark, rule); });
  if (seed <= UINT32_MAX && seed == std::floor(seed)) {
    run.seed = static_cast<Seed>(seed);
  } else {
    run.unfitSeed = seed;
  }
}

void readSubmittedAt(const WrittenRun& written, const SeedRule& rule, Run& run) {
  const auto [instant, precision] =
      readField(written, RunField::SubmittedAt, [&](std::string_view text) { return parseInstant(text, rule); });
  run.submittedAt = instant;
  // The second that every check allows covers a missing fraction.
  if (precision <= std::chrono::seconds(1)) return;
  run.submittedPrecision = precision;
  run.submittedText = written[RunField::SubmittedAt];
}

}  // namespace

Error fieldError(RunField field, const Message& problem) {
  return Error(problem).at(runFieldNames[static_cast<std::size_t>(field)]);
}

void readLabels(const WrittenRun& written, Run& run) {
  const auto label = [](std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    text.remove_suffix(text.size() - (text.find_last_not_of(' ') + 1));
    return text.size() > maxFieldBytes ? excerpt(text) : std::string(text);
  };
  run.id = label(written[RunField::Id]);
  run.name = label(written[RunField::Name]);
}

void readClaim(const WrittenRun& written, const KnownGames& games, Run& run) {
  for (std::size_t field = 0; field < written.texts.size(); ++field) {
    if (written.texts[field].size() <= maxFieldBytes) continue;
    throw fieldError(static_cast<RunField>(field), Message("run.fieldTooLong", maxFieldBytes));
  }
  if (const std::string_view format = written[RunField::Format]; !format.empty() && foldText(format) != runFormat) {
    throw fieldError(RunField::Format, Message("run.otherFormat", excerpt(format), runFormat));
  }
  run.rules = foldText(written[RunField::Rules]);
  const SeedRule& rule = games.seedRule(run.rules);
  readSeed(written, rule, run);
  run.distance = readAmount(written, RunField::Distance, "m");
  run.elapsed = readAmount(written, RunField::Elapsed, written[RunField::Elapsed].ends_with("秒") ? "秒" : "s");
  if (!written[RunField::SubmittedAt].empty()) readSubmittedAt(written, rule, run);
  if (!written[RunField::ServerSeconds].empty()) run.serverSeconds = readAmount(written, RunField::ServerSeconds, "s");
}

}  // namespace courselab
