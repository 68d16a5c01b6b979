#include "core/solve/highest_flights.hpp"

#include "core/sim/frame.hpp"

namespace courselab {

std::optional<bool> judgeByHighestFlights(Flights& flights, const Flock& start, const Goal& goal) {
  const Relief& relief = flights.relief();
  bool unsure = false;
  // The greatest height at each tick after the start, for those who have used as many air jumps.
  std::vector<double> highest;
  const auto arcWins = [&](double y, double vy, Tick from) {
    Runner runner{.y = y, .vy = vy, .grounded = false};
    for (Tick tick = from + 1;; ++tick) {
      const double before = runner.y;
      fly(runner, relief.physics(), relief.pace().dt());
      relief.meet(runner, before, tick);
      flights.spend(1, tick);
      unsure |= relief.tangled().contains(tick);
      if (runner.ended()) return false;
      if (tick >= goal.alive && !runner.grounded) return true;
      if (runner.grounded) return goal.takesLanding(relief, tick, runner.y);
      unsure |= tick >= goal.from && (goal.ground->lanesAt(tick) & 1) != 0;
      const auto index = static_cast<std::size_t>(tick - start.tick);
      if (index >= highest.size()) highest.resize(index + 1, bottomless);
      highest[index] = std::max(highest[index], runner.y);
    }
  };

  for (Lanes rest = start.lanes; rest != 0; rest &= rest - 1) {
    if (arcWins(start.y, start.vy, start.tick + std::countr_zero(rest))) return true;
  }
  for (int jump = 0; jump < start.airJumpsLeft; ++jump) {
    for (Tick tick = start.tick; const double y : std::exchange(highest, {})) {
      if (y != bottomless && arcWins(y, relief.physics().airJump, tick)) return true;
      ++tick;
    }
  }
  return unsure ? std::nullopt : std::optional(false);
}

}  // namespace courselab
