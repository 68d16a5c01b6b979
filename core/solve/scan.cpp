#include "core/solve/scan.hpp"

#include "core/solve/difficulty.hpp"
#include "core/solve/each_day.hpp"

namespace courselab {
namespace {

Demands demandsOf(const Solution& solution, double to) {
  const Passage* tightest = solution.tightest(0, to);
  return {difficultyOf(solution, 0, to), tightest == nullptr ? std::nullopt : std::optional(*tightest)};
}

std::optional<Obstacle> widestHoleOf(const Course& course) {
  std::optional<Obstacle> widest;
  for (const Obstacle& obstacle : findObstacles(course)) {
    if (obstacle.kind == ObstacleKind::Hole && (!widest || obstacle.width() > widest->width())) widest = obstacle;
  }
  return widest;
}

DaySummary summarise(const Course& course, const Pace& pace, bool windows, std::span<const Pace> otherPaces) {
  DaySummary day{
      .seed = course.seed, .start = course.start, .draws = course.draws.size(), .widestHole = widestHoleOf(course)};
  if (windows) {
    const Solution solution = solveDay(course, pace);
    day.reach = solution.reach;
    day.whole = demandsOf(solution, std::numeric_limits<double>::infinity());
    day.opening = demandsOf(solution, openingLength);
    day.airJumpObstacles = static_cast<std::size_t>(std::ranges::count_if(solution.passages, &Passage::needsAirJump));
  } else {
    day.reach = findReach(course, pace);
  }
  for (const Pace& other : otherPaces)
    day.reachByRate.push_back(other.hz() == pace.hz() ? day.reach : findReach(course, other));
  return day;
}

}  // namespace

const Reach& DaySummary::worstReach() const {
  const Reach* worst = &reach;
  for (const Reach& other : reachByRate) {
    if (std::pair(other.finishable, other.distance) < std::pair(worst->finishable, worst->distance)) worst = &other;
  }
  return *worst;
}

std::vector<Seed> daysFrom(Seed first, int count) {
  if (count < 1 || count > maxScanDays) throw Error("solve.badDayCount", count, maxScanDays);
  std::vector<Seed> days{first};
  while (std::ssize(days) < count) {
    const Seed next = seedAfter(days.back(), 1);
    if (next == days.back()) throw Error("solve.pastCalendar", seedText(next));
    days.push_back(next);
  }
  return days;
}

void scanDays(const GamePtr& game, std::span<const Seed> days, const ScanOptions& options, Progress& progress,
              const std::function<void(const DaySummary&)>& report) {
  const Pace pace(*game, options.hz);
  std::vector<Pace> otherPaces;
  if (options.allRates) {
    for (const double hz : comparedRates) otherPaces.emplace_back(*game, hz);
  }
  const auto work = [&](Seed day) { return summarise(*makeCourse(game, day), pace, options.windows, otherPaces); };
  forEachDay(days, progress, work, report);
}

std::vector<DaySummary> scanDays(const GamePtr& game, std::span<const Seed> days, const ScanOptions& options) {
  Progress progress;
  std::vector<DaySummary> summaries;
  scanDays(game, days, options, progress, [&](const DaySummary& day) { summaries.push_back(day); });
  return summaries;
}

}  // namespace courselab
