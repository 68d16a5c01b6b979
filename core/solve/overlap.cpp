#include "core/solve/overlap.hpp"

#include <set>

#include "core/random/inverse.hpp"
#include "core/random/locate.hpp"

namespace courselab {
namespace {

std::uint32_t drawsBetween(std::uint32_t from, std::uint32_t to) {
  return drawIndexOf(from, to) + 1;
}

}  // namespace

std::vector<Overlap> findOverlaps(const Game& game, std::span<const DaySummary> days) {
  if (game.code() && game.code()->hasOwnPrng()) return {};
  std::vector<const DaySummary*> cycle;
  for (const DaySummary& day : days) cycle.push_back(&day);
  std::ranges::stable_sort(cycle, {}, [](const DaySummary* day) { return drawsBetween(0, day->start); });

  std::vector<Overlap> overlaps;
  for (std::size_t place = 0; place < cycle.size(); ++place) {
    const DaySummary& leader = *cycle[place];
    for (std::size_t ahead = 1; ahead <= 8 && ahead < cycle.size(); ++ahead) {
      const DaySummary& follower = *cycle[(place + ahead) % cycle.size()];
      const std::uint32_t shift = drawsBetween(leader.start, follower.start);
      if (shift >= leader.draws || (shift == 0 && place + ahead >= cycle.size())) break;
      const bool sameRoles = shift == 0 || (!game.code() && shift % game.rules().draws.size() == 0);
      overlaps.push_back(
          {leader.seed, follower.seed, shift, std::min(leader.draws - shift, follower.draws), sameRoles});
    }
  }
  std::ranges::sort(overlaps, {}, [](const Overlap& each) { return std::pair(each.leader, each.follower); });
  return overlaps;
}

std::vector<Overlap> findOverlapsInCentury(const GamePtr& game, std::span<const DaySummary> days) {
  std::set<Seed> given;
  std::vector<std::uint32_t> places;
  std::size_t mostDraws = 0;
  for (const DaySummary& day : days) {
    given.insert(day.seed);
    places.push_back(drawsBetween(0, day.start));
    mostDraws = std::max(mostDraws, day.draws);
  }
  if (days.empty() || game->code() || mostDraws > 100'000) return findOverlaps(*game, days);
  std::ranges::sort(places);

  // Another day may take more draws than any of these, but hardly twice as many.
  const auto nearby = static_cast<std::uint32_t>(2 * mostDraws);
  std::vector<DaySummary> compared(days.begin(), days.end());
  for (const Seed seed : centurySeeds()) {
    const std::uint32_t start = game->rules().seed.start(seed);
    const std::uint32_t from = drawsBetween(0, start) - nearby;
    const auto next = std::ranges::lower_bound(places, from);
    if ((next == places.end() ? places.front() : *next) - from > 2 * nearby || given.contains(seed)) continue;
    compared.push_back({.seed = seed, .start = start, .draws = makeCourse(game, seed)->draws.size()});
  }
  std::vector<Overlap> overlaps = findOverlaps(*game, compared);
  std::erase_if(overlaps,
                [&](const Overlap& each) { return !given.contains(each.leader) && !given.contains(each.follower); });
  return overlaps;
}

Message describe(const Overlap& overlap) {
  return Message(overlap.sameRoles ? "solve.overlapSameRoles" : "solve.overlap", seedText(overlap.follower),
                 seedText(overlap.leader), overlap.shift, overlap.sharedDraws);
}

}  // namespace courselab
