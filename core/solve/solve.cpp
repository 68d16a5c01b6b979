#include "core/solve/solve.hpp"

#include "core/solve/best_line.hpp"
#include "core/solve/windows.hpp"

namespace courselab {
namespace {

constexpr double leadInSeconds = 0.5;

Reach reachOf(const Relief& relief, Tick alive) {
  const Course& course = relief.course();
  const Pace& pace = relief.pace();
  if (alive == pace.finish()) return {true, course.length()};
  Reach reach{false, std::min(pace.x(alive + 1), course.length())};
  for (const Obstacle& obstacle : findObstacles(course)) {
    if (obstacle.x0 > pace.x(alive + 1) + relief.physics().halfWidth) break;
    if (arrivalAt(obstacle, pace, relief.physics()) > alive + 1) continue;
    reach.leadIn = std::exchange(reach.blocker, obstacle);
  }
  const double nearby = leadInSeconds * (pace.x(alive + 1) - pace.x(alive)) / pace.dt();
  if (reach.leadIn && reach.blocker->x0 - reach.leadIn->x1 > nearby) reach.leadIn.reset();
  return reach;
}

Recording recordingOf(const Line& line, const Pace& pace, Tick alive) {
  const auto frames = static_cast<std::size_t>(std::min(alive + 1, pace.finish()));
  return {std::vector(frames, pace.frameMs()), line.presses};
}

}  // namespace

Message describeBlock(const Reach& reach) {
  if (!reach.leadIn) return describe(*reach.blocker);
  const double between = std::max(0.0, reach.blocker->x0 - reach.leadIn->x1);
  return Message("solve.blockAfter", describe(*reach.blocker), between, describe(*reach.leadIn));
}

const Passage* Solution::tightest(double from, double to) const {
  const Passage* found = nullptr;
  for (const Passage& passage : passages) {
    if (!passage.needsPress || passage.window.empty() || passage.obstacle.x0 < from || passage.obstacle.x0 >= to)
      continue;
    if (found == nullptr || passage.window.frames < found->window.frames) found = &passage;
  }
  return found;
}

Reach findReach(const Course& course, const Pace& pace) {
  const Relief relief(course, pace);
  Flights flights(relief);
  return reachOf(relief, bestProspects(flights).alive);
}

Reach findReach(const Course& course, double hz) {
  return findReach(course, Pace(*course.game, hz));
}

Solution solveDay(const Course& course, const Pace& pace) {
  const Relief relief(course, pace);
  Flights flights(relief);
  const Prospects prospects = bestProspects(flights);
  const Line line = traceLine(flights, prospects);
  Solution solution{pace.hz(), reachOf(relief, prospects.alive), recordingOf(line, pace, prospects.alive)};
  std::vector<Obstacle> obstacles = findObstacles(course);
  if (solution.reach.blocker) obstacles.erase(std::ranges::find(obstacles, *solution.reach.blocker), obstacles.end());
  solution.passages = findPassages(flights, prospects, line, obstacles);
  return solution;
}

Solution solveDay(const Course& course, double hz) {
  return solveDay(course, Pace(*course.game, hz));
}

Recording findBestLine(const Course& course, double hz) {
  const Pace pace(*course.game, hz);
  const Relief relief(course, pace);
  Flights flights(relief);
  const Prospects prospects = bestProspects(flights);
  return recordingOf(traceLine(flights, prospects), pace, prospects.alive);
}

}  // namespace courselab
