#include "core/audit/synthetic/clock.hpp"

#include <algorithm>
#include <cmath>

namespace courselab {

SyntheticClock SyntheticClock::honest(Dice& dice) {
  return {
      .hz = dice.oneOf({30.0, 30.0, 59.94, 60.0, 60.0, 60.0, 60.0, 60.0, 60.0, 75.0, 90.0, 120.0, 120.0, 144.0, 240.0}),
      .timerStepMs = dice.oneOf({0.02, 0.1, 0.1, 0.1, 1.0, 1.0, 16.667}),
      .dropChance = dice.oneOf({0.0, 0.001, 0.001, 0.002, 0.02, 0.1}),
      .tabSwitches = dice.oneOf({0, 0, 0, 0, 1, 3}),
      .slowFrom = dice.between(0, 200),
      .slowSeconds = dice.chance(0.1) ? dice.between(1, 8) : 0,
      .slowMs = dice.between(40, 90),
      .unrounded = dice.chance(0.03),
  };
}

std::vector<double> SyntheticClock::frames(double gameSeconds, double capMs, Dice& dice) const {
  std::vector<double> lengths;
  double now = dice.between(1000, 100'000);
  const auto read = [&] { return std::floor((now + dice.between(0, 0.03)) / timerStepMs) * timerStepMs; };
  double lastRead = read();
  for (double played = 0; played < gameSeconds;) {
    const bool slow = played >= slowFrom && played < slowFrom + slowSeconds;
    const double trouble = dice.between(0, 1);
    now += (slow ? slowMs : 1000 / hz) * (trouble < dropChance ? dice.oneOf({2, 2, 3, 4}) : 1);
    if (1 - trouble < tabSwitches / (gameSeconds * hz)) now += dice.between(2000, 60'000);
    const double reading = std::max(read(), lastRead);
    lengths.push_back(unrounded ? reading - lastRead : std::round((reading - lastRead) * 1000) / 1000);
    lastRead = reading;
    played += std::min(lengths.back(), capMs) / 1000;
  }
  return lengths;
}

}  // namespace courselab
