#include "core/trace/reference.hpp"

#include <ranges>

#include "core/random/mulberry32.hpp"
#include "core/rules/rules_check.hpp"
#include "core/script/script.hpp"

namespace courselab {
namespace {

std::vector<double> gameValues(const Game& game, Seed day, std::size_t count) {
  const auto& code = game.code();
  if (hasOwnPrng(game)) return code->drawValues(game.rules(), day, 0, std::min(count, maxDraws));
  const std::uint32_t start = game.rules().seed.start(code ? code->seedFor(day) : day);
  std::vector<double> values(count);
  for (std::size_t index = 0; index < count; ++index) values[index] = drawValue(start, index);
  return values;
}

}  // namespace

Trace referenceTrace(const Course& course, const Outline& longest) {
  Trace trace = traceOfCourse(course);
  if (course.segments.size() < 2 || course.segments.back().end < course.length()) return trace;
  const std::uint32_t count = course.segments.back().drawCount;
  const auto sameCount = [count](const Segment& segment) { return segment.drawCount == count; };
  const std::size_t made = trace.events.size() - course.segments.size();
  if (count == 0 || longest.draws.size() <= made ||
      !std::ranges::all_of(course.segments | std::views::drop(1), sameCount)) {
    return trace;
  }
  const std::vector values = gameValues(*course.game, course.seed, longest.draws.size() + count);
  const std::vector<TraceEvent> last(trace.events.end() - count - 1, trace.events.end() - 1);
  trace.events.reserve(values.size() + (values.size() / count) + course.segments.size());
  auto segment = static_cast<std::uint32_t>(course.segments.size());
  for (auto draw = static_cast<std::uint32_t>(made); draw + count <= values.size();) {
    for (TraceEvent event : last) {
      event.value = values[draw];
      event.number = draw++;
      trace.events.push_back(event);
    }
    trace.events.push_back({.kind = EventKind::Segment, .number = segment++});
  }
  return trace;
}

ExpectedStream streamOfGame(const Game& game, Seed day, std::size_t count) {
  constexpr std::size_t searched = 100'000;
  constexpr std::size_t opening = 32;
  const auto& code = game.code();
  const bool ownPrng = hasOwnPrng(game);
  ExpectedStream stream{.values = gameValues(game, day, ownPrng ? std::max(count, searched) : count),
                        .day = day,
                        .seed = code ? code->seedFor(day) : day};
  if (!ownPrng) stream.start = game.rules().seed.start(*stream.seed);
  if (code) stream.ofDay = [&game](Seed other) { return gameValues(game, other, opening); };
  return stream;
}

ExpectedStream streamOfTrace(const Outline& outline, std::optional<Seed> day, const SeedRule& rule) {
  ExpectedStream stream{.values = outline.values()};
  stream.start = startGiving(stream.values, valueTolerance(*outline.trace));
  if (!day && stream.start && dayOf(*stream.start ^ rule.xorMask)) day = *stream.start ^ rule.xorMask;
  stream.day = stream.seed = day;
  return stream;
}

}  // namespace courselab
