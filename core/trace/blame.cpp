#include "core/trace/blame.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/random/mulberry32.hpp"
#include "core/trace/reference.hpp"

namespace courselab {
namespace {

/// Greater is more suspect.
std::array<bool, 3> suspicionOf(const Outline& outline, std::size_t index, const Rules& rules) {
  constexpr std::size_t around = 200;
  const auto orderOf = [&](const Outline::Part& part) {
    std::vector<std::pair<std::int32_t, std::int32_t>> order;
    order.reserve(part.count);
    for (std::uint32_t i = 0; i < part.count; ++i) {
      order.emplace_back(outline.draw(part.first + i).label, outline.draw(part.first + i).site);
    }
    return order;
  };
  const auto here = orderOf(outline.parts[index]);
  std::map<std::remove_const_t<decltype(here)>, int> habits{{here, 0}};
  for (std::size_t other = index - std::min(index, around); other < std::min(outline.parts.size(), index + around);
       ++other) {
    if (outline.parts[other].whole) ++habits[orderOf(outline.parts[other])];
  }
  const bool unusual = std::ranges::any_of(habits, [&](const auto& habit) { return habit.second > habits.at(here); });
  const auto sameName = [&](const auto& draw, const std::string& name) {
    return draw.first < 0 || outline.trace->nameAt(draw.first) == name;
  };
  return {unusual, habits.size() > 1, !std::ranges::equal(here, rules.draws, sameName)};
}

}  // namespace

Side blameForOrder(const Outline& a, const Outline& b, std::size_t index, const Rules& rules) {
  return suspicionOf(b, index, rules) > suspicionOf(a, index, rules) ? Side::B : Side::A;
}

ValueBlame blameForValue(const Outline& a, const Outline& b, const Difference& difference, std::optional<Seed> day,
                         const Game& game, double tolerance) {
  const std::size_t draw = *difference.draw;
  const auto keepsTo = [&](const Outline& side, const ExpectedStream& stream) {
    constexpr std::size_t enough = 3;
    for (std::size_t index = draw; index < std::min(draw + enough, side.draws.size()); ++index) {
      if (!stream.start && index >= stream.values.size()) return index > draw;
      const double value = stream.start ? drawValue(*stream.start, index) : stream.values[index];
      if (!(std::abs(side.draw(index).value - value) <= tolerance)) return false;
    }
    return true;
  };
  std::vector<ExpectedStream> streams;
  if (day) streams.push_back(streamOfGame(game, *day, draw + 1));
  if (a.trace->seed && a.trace->seed != day) streams.push_back(streamOfGame(game, *a.trace->seed, draw + 1));
  // The game may not be the one that we were given. Then an attempt's own beginning says how it should go on.
  for (const Outline* side : {&b, &a}) {
    if (std::ranges::any_of(streams, [&](auto& stream) { return keepsTo(a, stream) || keepsTo(b, stream); })) break;
    const std::vector attempts = outlinesOf(*side->trace);
    ExpectedStream own =
        streamOfTrace(attempts.front(), side->trace->seed ? side->trace->seed : day, game.rules().seed);
    if (own.start || (difference.attempt > 0 && own.values.size() > draw)) streams.push_back(std::move(own));
  }
  for (ExpectedStream& stream : streams) {
    if (keepsTo(b, stream)) return {Side::A, std::move(stream)};
    if (keepsTo(a, stream)) return {Side::B, std::move(stream)};
  }
  return {Side::A, {.values = b.values()}};
}

}  // namespace courselab
