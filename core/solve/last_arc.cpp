#include "core/solve/last_arc.hpp"

#include <bit>
#include <cmath>

namespace courselab {
namespace {

/// Past this, the rounding of a real flight could outgrow the margin.
constexpr Tick longestFiltered = 20'000;

}  // namespace

LastArcFilter::LastArcFilter(const Relief& relief)
    : relief_(&relief), pull_(relief.physics().gravity * relief.pace().dt() * relief.pace().dt()) {}

bool LastArcFilter::aim(const Flock& start, const Goal& goal) {
  wanted_ = nullptr;
  const Tick longest = relief_->longestFlight(start.airJumpsLeft);
  const Tick end = start.tick + std::bit_width(start.lanes) + longest;
  if (start.airJumpsLeft == 0 || longest >= longestFiltered || end >= goal.alive) return true;
  if (relief_->tangled().span(start.tick, end).count > 0) return true;
  wanted_ = &goal.ground->level(0);
  targets_.clear();
  steps_.clear();
  for (const Ground& ground : relief_->groundsIn(start.tick, end)) {
    if (relief_->steps().contains(ground.first)) steps_.push_back({ground.first, ground.height});
    const TickRun ticks =
        wanted_->span(std::max({ground.first, goal.from, start.tick + 1}), std::min(ground.last, end));
    if (ticks.count > 0)
      targets_.push_back({ticks.first, ticks.last(), ground.height, tooSlowPeaks(ground, ticks.last())});
  }
  return !targets_.empty();
}

/// From a peak p, falling from the wall's top to the ground takes √(p − ground) − √(p − wall), in units of `allowed`.
Range LastArcFilter::tooSlowPeaks(const Ground& ground, Tick last) const {
  const double wall = relief_->floors()[std::max(ground.first - 1, 0)];
  const double allowed = (last - ground.first + 1.001) * std::sqrt(pull_ / 2);
  const double root = (((wall - ground.height) / allowed) - allowed) / 2;
  return root > 0 ? Range{ground.height + (allowed * allowed), wall + (root * root)} : Range{0, bottomless};
}

double LastArcFilter::liftsAhead(const Flock& flock, double ticksToPeak) const {
  const Tick first = flock.tick + std::countr_zero(flock.lanes);
  const Tick last = flock.tick + std::bit_width(flock.lanes) + static_cast<Tick>(ticksToPeak);
  const auto lifts = [&](const Step& step) { return step.tick > first && step.tick <= last && step.height >= flock.y; };
  return static_cast<double>(std::ranges::count_if(steps_, lifts)) * relief_->physics().stepUp;
}

Lanes LastArcFilter::hopefulLanes(const Flock& flock) const {
  if (wanted_ == nullptr || flock.lanes == 0) return flock.lanes;
  const Physics& physics = relief_->physics();
  const double ticksSquaredPerMetre = 2 / pull_;
  const double ticksToPeak = (flock.vy * relief_->pace().dt() * ticksSquaredPerMetre / 2) - 0.5;
  const double peak = flock.y + (pull_ * ticksToPeak * ticksToPeak / 2);
  const double margin = 1e-7 * (1 + std::abs(peak) - physics.killY);
  const double lowPeak = peak - margin;
  const double highPeak = peak + margin + liftsAhead(flock, ticksToPeak);
  const auto firstTickBelow = [&](double from, double height) {
    const double ticks = ticksToPeak + std::sqrt(std::max(from - height, 0.0) * ticksSquaredPerMetre);
    return flock.tick + 1 + static_cast<Tick>(std::clamp<double>(ticks, 0, longestFiltered));
  };

  Lanes hopeful = 0;
  for (const auto& [first, last, height, tooSlow] : targets_) {
    if ((lowPeak > tooSlow.low && highPeak < tooSlow.high) || flock.tick + ticksToPeak > last) continue;
    if (highPeak < height - physics.stepUp) continue;
    const Tick latest = std::min(firstTickBelow(highPeak, height - physics.stepUp), last);
    if (latest + std::bit_width(flock.lanes) <= first) continue;
    for (Tick tick = firstTickBelow(lowPeak, height); tick <= latest; ++tick) {
      hopeful |= wanted_->lanesAt(tick) & ~lanesBelow(first - tick) & lanesBelow(last + 1 - tick);
    }
    if ((flock.lanes & ~hopeful) == 0) break;
  }
  return hopeful & flock.lanes;
}

}  // namespace courselab
