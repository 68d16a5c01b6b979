#include "core/solve/overlap.hpp"

#include "core/random/inverse.hpp"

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

Message describe(const Overlap& overlap) {
  return Message(overlap.sameRoles ? "solve.overlapSameRoles" : "solve.overlap", seedText(overlap.follower),
                 seedText(overlap.leader), overlap.shift, overlap.sharedDraws);
}

}  // namespace courselab
