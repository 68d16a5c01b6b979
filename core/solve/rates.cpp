#include "core/solve/rates.hpp"

#include <tbb/parallel_for.h>

#include <cmath>

#include "core/sim/replay.hpp"

namespace courselab {
namespace {

UnevenObstacle fatesOf(const Obstacle& obstacle, std::span<const Solution> solutions) {
  using enum UnevenObstacle::Fate;
  UnevenObstacle result{obstacle};
  for (std::size_t rate = 0; const Solution& solution : solutions) {
    const auto passage = std::ranges::find(solution.passages, obstacle, &Passage::obstacle);
    result.fates[rate] = solution.reach.blocker == obstacle ? Blocked : NotReached;
    if (passage != solution.passages.end()) {
      result.fates[rate] = Passed;
      result.windows[rate] = passage->window;
    }
    ++rate;
  }
  return result;
}

}  // namespace

Drift driftOf(const Course& course, const Solution& original, double hz) {
  const Pace from(*course.game, original.hz);
  const Pace to(*course.game, hz);
  Recording moved{std::vector(static_cast<std::size_t>(to.finish()), to.frameMs())};
  std::vector<double> places;
  for (const std::uint32_t press : original.line.presses) {
    const auto frame = static_cast<std::uint32_t>(std::lround(press * hz / original.hz));
    if (!moved.presses.empty() && moved.presses.back() == frame) continue;
    moved.presses.push_back(frame);
    places.push_back(from.x(static_cast<Tick>(press)));
  }
  const Outcome outcome = replay(course, moved);
  Drift drift{outcome.runner.ending, outcome.distance};
  const auto made = std::ranges::lower_bound(moved.presses, outcome.frames) - moved.presses.begin();
  if (made > 0) drift.metres = to.x(static_cast<Tick>(moved.presses[made - 1])) - places[made - 1];
  return drift;
}

RateComparison compareRates(const Course& course) {
  RateComparison comparison;
  auto& solutions = comparison.solutions;
  tbb::parallel_for(0UZ, solutions.size(),
                    [&](std::size_t rate) { solutions[rate] = solveDay(course, comparedRates[rate]); });
  const Solution& usual = *std::ranges::find(solutions, defaultHz, &Solution::hz);
  for (std::size_t rate = 0; rate < solutions.size(); ++rate) {
    comparison.drifts[rate] = driftOf(course, usual, comparedRates[rate]);
    const std::optional<Obstacle>& blocker = solutions[rate].reach.blocker;
    if (!blocker || std::ranges::contains(comparison.uneven, *blocker, &UnevenObstacle::obstacle)) continue;
    const UnevenObstacle fates = fatesOf(*blocker, solutions);
    if (std::ranges::contains(fates.fates, UnevenObstacle::Fate::Passed)) comparison.uneven.push_back(fates);
  }
  std::ranges::sort(comparison.uneven, {}, [](const UnevenObstacle& each) { return each.obstacle.x0; });
  return comparison;
}

}  // namespace courselab
