#include "core/edit/hazards.hpp"

#include <algorithm>

namespace courselab {

std::vector<Message> hazardsOf(const Game& game) {
  std::vector<Message> hazards;
  const Rules& rules = game.rules();
  const double finish = rules.limits.maxDistance;
  if (const double top = game.speed().highest(0, finish); top > rules.limits.maxSpeed) {
    // The server divides by the whole time, so a burst over the limit refuses nobody until the mean passes it.
    std::optional<double> refusedFrom;
    for (int step = 2000; step > 0; --step) {
      const double distance = finish * step / 2000;
      if (distance > rules.limits.maxSpeed * game.arrivalTimes().earliest(distance)) refusedFrom = distance;
    }
    hazards.push_back(refusedFrom ? Message("hazard.refused", top, rules.limits.maxSpeed, *refusedFrom)
                                  : Message("hazard.overLimit", top, rules.limits.maxSpeed));
  }
  if (game.code()) return hazards;

  const double crossing = rules.terrain.wallWidth + (2 * rules.physics.halfWidth);
  for (std::size_t i = 0; i < rules.stages.size() && rules.stages[i].from < finish; ++i) {
    const Stage& stage = rules.stages[i];
    // A stage's last segment reaches into the next.
    const double end =
        i + 1 < rules.stages.size() ? rules.stages[i + 1].from + stage.gapSize.high + stage.length.high : finish;
    const double stride = game.speed().highest(stage.from, std::min(end, finish)) * rules.physics.dtCap;
    if (stage.wallChance > 0 && stride >= crossing) {
      hazards.emplace_back("hazard.thinWall", stage.from, stride, crossing);
      break;
    }
  }
  return hazards;
}

}  // namespace courselab
