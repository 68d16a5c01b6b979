#include "core/solve/difficulty.hpp"

namespace courselab {

double strainOf(const Passage& passage) {
  if (!passage.needsPress || passage.window.empty()) return 0;
  const double tightness = 100 / passage.window.ms;
  return (1 + passage.airJumps) * tightness * tightness;
}

double difficultyOf(const Solution& solution, double from, double to) {
  to = std::min(to, solution.reach.distance);
  if (!(to > from)) return 0;
  const auto start = [](const Passage& passage) { return passage.obstacle.x0; };
  double strain = 0;
  for (auto passage = std::ranges::lower_bound(solution.passages, from, {}, start);
       passage != solution.passages.end() && start(*passage) < to; ++passage) {
    strain += strainOf(*passage);
  }
  return strain * 10'000 / (to - from);
}

std::vector<DifficultyPoint> difficultyCurve(const Solution& solution, double courseLength, std::size_t count) {
  const auto edge = [&](std::size_t index) {
    return courseLength * static_cast<double>(index) / static_cast<double>(count);
  };
  std::vector<DifficultyPoint> curve;
  for (std::size_t index = 0; index < count && edge(index) < solution.reach.distance; ++index) {
    const double to = std::min(edge(index + 1), solution.reach.distance);
    // The last stretch of a blocked day may be a few metres, and would tower over the rest if it counted as no more.
    const double share = (to - edge(index)) / (edge(index + 1) - edge(index));
    curve.push_back({edge(index), to, difficultyOf(solution, edge(index), to) * share});
  }
  return curve;
}

}  // namespace courselab
