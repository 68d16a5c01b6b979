#include "core/audit/hurdles.hpp"

#include <cmath>

namespace courselab {
namespace {

/// A stretch over which a runner has one thing underfoot.
struct Level {
  double from = 0;
  double top = bottomless;
  bool hazard = false;
};

std::vector<Level> levelsOf(const Course& course) {
  const double halfWidth = course.rules().physics.halfWidth;
  std::vector<double> borders;
  for (const std::uint32_t box : course.obstacles) {
    borders.push_back(course.boxes[box].x0 - halfWidth);
    borders.push_back(course.boxes[box].x1 + halfWidth);
  }
  std::ranges::sort(borders);
  std::vector<Level> levels;
  Footing footing(course);
  for (std::size_t i = 0; i + 1 < borders.size(); ++i) {
    if (borders[i + 1] - borders[i] < 1e-6) continue;
    footing.moveTo((borders[i] + borders[i + 1]) / 2);
    Level level{borders[i], footing.floor()};
    for (const Box* box : footing.boxes()) {
      const bool inTheWay = box->bottom <= footing.floor() && box->top > level.top && footing.floor() != bottomless;
      if (inTheWay) level = {borders[i], box->top, box->kind == BoxKind::Hazard};
    }
    if (levels.empty() || levels.back().top != level.top) levels.push_back(level);
  }
  return levels;
}

/// When a jump rises through this height, and when it falls through it again. Both are the peak if it is too high.
std::pair<double, double> secondsAbove(double height, const Physics& physics) {
  const double root = std::sqrt(std::max((physics.jump * physics.jump) - (2 * physics.gravity * height), 0.0));
  return {std::max(physics.jump - root, 0.0) / physics.gravity, (physics.jump + root) / physics.gravity};
}

}  // namespace

std::vector<Hurdle> hurdlesOf(const Course& course) {
  const Physics& physics = course.rules().physics;
  const std::vector<Level> levels = levelsOf(course);
  std::vector<Hurdle> hurdles;
  for (std::size_t i = 0; i + 2 < levels.size(); ++i) {
    const auto [ground, next, after] = std::tie(levels[i], levels[i + 1], levels[i + 2]);
    const bool isHole = next.top == bottomless;
    if (ground.top == bottomless || ground.hazard) continue;
    if (!isHole && !next.hazard && next.top - ground.top <= physics.stepUp) continue;
    const Level& target = isHole ? after : next;
    const auto [rises, falls] = secondsAbove(target.top - ground.top - (target.hazard ? 0 : physics.stepUp), physics);
    const double speed = course.game->speed().at(std::max(next.from, 0.0));
    const double closes = std::min(target.from - (speed * rises), next.from);
    const double opens = (isHole || next.hazard ? after.from : next.from) - (speed * falls);
    hurdles.push_back({next.from, after.from, std::min(opens, closes), closes, isHole});
  }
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
