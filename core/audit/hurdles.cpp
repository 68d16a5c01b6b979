#include "core/audit/hurdles.hpp"

#include <cmath>

#include "core/solve/solve.hpp"
#include "core/text/error.hpp"

namespace courselab {
namespace {

Hurdle edgesOf(const Obstacle& obstacle, const Physics& physics) {
  const bool isHole = obstacle.kind == ObstacleKind::Hole;
  const double overhang = isHole ? physics.halfWidth : -physics.halfWidth;
  return {.edge = obstacle.x0 + overhang, .farEdge = obstacle.x1 - overhang, .isHole = isHole};
}

/// When a jump rises through this height, and when it falls through it again. Both are the peak if it is too high.
std::pair<double, double> secondsAbove(double height, const Physics& physics) {
  const double root = std::sqrt(std::max((physics.jump * physics.jump) - (2 * physics.gravity * height), 0.0));
  return {std::max(physics.jump - root, 0.0) / physics.gravity, (physics.jump + root) / physics.gravity};
}

}  // namespace

std::vector<Hurdle> hurdlesOf(const Course& course) {
  const Physics& physics = course.rules().physics;
  std::vector<Hurdle> hurdles;
  for (const Obstacle& obstacle : findObstacles(course)) {
    if (obstacle.box < 0) continue;
    Hurdle& hurdle = hurdles.emplace_back(edgesOf(obstacle, physics));
    const auto [rises, falls] =
        secondsAbove(obstacle.rise - (obstacle.kind == ObstacleKind::Hazard ? 0 : physics.stepUp), physics);
    const double speed = course.game->speed().at(std::clamp(hurdle.edge, 0.0, course.length()));
    hurdle.closes = std::min((hurdle.isHole ? hurdle.farEdge : hurdle.edge) - (speed * rises), hurdle.edge);
    hurdle.opens =
        std::min((obstacle.kind == ObstacleKind::Wall ? hurdle.edge : hurdle.farEdge) - (speed * falls), hurdle.closes);
  }
  std::ranges::stable_sort(hurdles, {}, &Hurdle::edge);
  return hurdles;
}

std::vector<Hurdle> solvedHurdlesOf(const Course& course, double distance) {
  Rules rules = course.rules();
  rules.limits.maxDistance = std::min(distance + 100, course.length());
  std::vector<Hurdle> hurdles;
  try {
    const CoursePtr start = makeCourse(makeGame(std::move(rules), course.game->code()), course.seed);
    for (const Passage& passage : solveDay(*start).passages) {
      Hurdle& hurdle = hurdles.emplace_back(edgesOf(passage.obstacle, course.rules().physics));
      const Window& window = passage.singleJump.empty() ? passage.window : passage.singleJump;
      hurdle.errorMs = 2;
      hurdle.opens = window.empty() ? hurdle.edge : window.from;
      hurdle.closes = window.empty() ? hurdle.edge : window.to;
    }
  } catch (const Error&) {
    return {};
  }
  std::ranges::stable_sort(hurdles, {}, &Hurdle::edge);
  return hurdles;
}

std::vector<AimedPress> aimedPresses(std::span<const Press> presses, std::span<const Hurdle> hurdles) {
  constexpr double longestLeadMs = 1500;
  // A press's place is rounded to a float.
  constexpr double slack = 0.01;
  std::vector<AimedPress> aimed;
  aimed.reserve(presses.size());
  auto hurdle = hurdles.begin();
  for (const Press& press : presses) {
    while (hurdle != hurdles.end() && hurdle->edge + slack < press.x()) ++hurdle;
    if (hurdle == hurdles.end()) break;
    if (!press.fromGround() || press.msAfter(hurdle->edge) < -longestLeadMs) continue;
    if (!aimed.empty() && aimed.back().hurdle == &*hurdle) aimed.pop_back();
    aimed.push_back({press, &*hurdle});
  }
  return aimed;
}

}  // namespace courselab
