#include "core/solve/last_arcs.hpp"

#include <bit>

namespace courselab {
namespace {

/// Past this many ticks, the rounding of a real flight could outgrow the margin.
constexpr Tick longestJudged = 20'000;

/// No flight rises or falls by more.
double heightRange(const Relief& relief) {
  return 1 + relief.highestFlight(relief.physics().airJumps) - relief.physics().killY;
}

}  // namespace

LastArcs::LastArcs(const Relief& over)
    : relief(&over),
      ticksPerSpeed(1 / (over.physics().gravity * over.pace().dt())),
      fallRate(2 * ticksPerSpeed / over.pace().dt()),
      margin(fallTime(1e-10 * (heightRange(over) + (1 / fallRate)))) {}

bool LastArcs::aim(Flock& start, const Goal& goal, GroundSet* landings) {
  const Tick longest = relief->longestFlight(start.airJumpsLeft);
  const Tick end = start.tick + std::bit_width(start.lanes) + longest;
  if (longest >= longestJudged || end >= goal.alive || start.y < relief->physics().killY) return false;
  if (relief->isTangled(start.tick, end)) return false;
  wanted = &goal.ground->level(0);
  unreached = landings;
  targets.first = std::max(goal.from, start.tick + 1);
  targets.count = end + 1 - targets.first;
  if (start.airJumpsLeft > 0) narrow(start);
  return true;
}

/// A flight is at most as high as all its climbs together, and lasts longest when its arcs share the fall equally.
void LastArcs::narrow(Flock& start) {
  const Physics& physics = relief->physics();
  const Parabola own = parabola(start.vy);
  const Parabola air = parabola(physics.airJump);
  const double rising = own.peakTime + (start.airJumpsLeft * std::max(air.peakTime, 0.0));
  double peak = start.y + own.climb + (start.airJumpsLeft * air.climb) + (margin * margin / fallRate);
  Lanes inRange = 0;
  Tick lastTarget = 0;
  for (const Ground& ground : relief->groundsFrom(start.tick + 1)) {
    if (ground.first > targets.last()) break;
    if (relief->steps().contains(ground.first)) peak += physics.stepUp;
    const TickRun target = targetOn(ground);
    if (target.count == 0) continue;
    const double falling = fallTime((start.airJumpsLeft + 1) * (peak - ground.height + physics.stepUp));
    const Tick latest = start.tick + 1 + static_cast<Tick>(std::min<double>(rising + falling, longestJudged));
    const Lanes lanes = start.lanes & ~lanesBelow(target.first - latest) & lanesBelow(target.last() - start.tick);
    if (lanes == 0) continue;
    // Even from the peak, it takes a while to come down behind a wall.
    const double wall = relief->floors()[std::max(ground.first - 1, 0)];
    const bool behindWall = wall > ground.height && start.tick + std::bit_width(start.lanes) <= ground.first;
    const double drop = behindWall ? fallTime(peak - ground.height) - fallTime(peak - wall) : 0;
    if (drop > target.last() + 1 - ground.first + margin) continue;
    inRange |= lanes;
    lastTarget = target.last();
  }
  start.lanes = inRange;
  targets.count = lastTarget + 1 - targets.first;
}

}  // namespace courselab
