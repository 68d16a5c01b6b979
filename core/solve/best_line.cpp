#include "core/solve/best_line.hpp"

#include <optional>
#include <stdexcept>
#include <utility>

#include "core/sim/frame.hpp"
#include "core/solve/tick_runs.hpp"

namespace courselab {
namespace {

/// The time that a person would like between a landing and the last chance to jump again.
constexpr double breathMs = 120;
constexpr double dropMarginSeconds = 0.05;

class LineTracer {
 public:
  LineTracer(Flights& flights, const Prospects& prospects)
      : flights_(flights), relief_(flights.relief()), prospects_(prospects), roomy_(prospects.good) {
    const auto breath = static_cast<Tick>(breathMs / relief_.pace().frameMs());
    for (const Ground& ground : relief_.grounds()) {
      const Tick last = lastGood(ground);
      if (last < 0 || last >= prospects.alive) continue;
      const bool runsOn = last == ground.last && flights_.winners(runningOff(ground, 0), prospects.goal()) != 0;
      if (!runsOn) roomy_.erase(ground, std::max(ground.first, last + 1 - breath), last);
    }
  }

  Line trace() {
    for (std::optional at = Landing{&relief_.grounds().front(), 0}; at; at = leave(*at)) {
      line_.landings.push_back(*at);
      if (at->ground->last >= prospects_.alive) break;
    }
    return std::move(line_);
  }

 private:
  Tick lastGood(const Ground& ground) const { return prospects_.lastGood[relief_.indexOf(ground)]; }

  /// A drop as it would be had the ground ended a little sooner. Nobody trusts a drop that only just works.
  Flock early(Flock drop) const {
    drop.vy = -relief_.physics().gravity * dropMarginSeconds;
    drop.y += drop.vy * dropMarginSeconds / 2;
    return drop;
  }

  /// Takes the way off a ground that needs the fewest air jumps. Gives nothing when it ends in the air.
  std::optional<Landing> leave(const Landing& at) {
    const Ground& ground = *at.ground;
    const Tick last = lastGood(ground);
    for (int airJumps = 0; airJumps <= relief_.physics().airJumps; ++airJumps) {
      for (const GroundSet* landings : {&std::as_const(roomy_), &prospects_.good}) {
        const Goal goal{landings, last + 1, prospects_.alive};
        const Flock drop = runningOff(ground, airJumps);
        const auto drops = [&] { return last == ground.last && flights_.winners(drop, goal) != 0; };
        if (airJumps == 0 && drops() && flights_.winners(early(drop), goal) != 0) return flyOut(drop, goal);
        if (const TickRun run = takeOffs(at, airJumps, goal); run.count > 0) {
          line_.presses.push_back(static_cast<std::uint32_t>(run.middle()));
          return flyOut(jumpingOff(ground, run.middle(), run.middle(), relief_.physics(), airJumps), goal);
        }
        if (drops()) return flyOut(drop, goal);
      }
    }
    throw std::logic_error("good ground has no way on");
  }

  TickRun takeOffs(const Landing& at, int airJumps, const Goal& goal) {
    const Tick first = std::max(at.tick, goal.from - relief_.longestFlight(airJumps));
    TickRuns runs;
    for (Tick last = goal.from - 1; last >= first; last -= laneCount) {
      const Flock flock = jumpingOff(*at.ground, first, last, relief_.physics(), airJumps);
      runs.add(flock.tick, flights_.winners(flock, goal));
    }
    return runs.longest();
  }

  /// Plays a flight that can meet the goal.
  std::optional<Landing> flyOut(Flock flock, const Goal& goal) {
    while (true) {
      heights_.clear();
      Runner runner{.y = flock.y, .vy = flock.vy, .grounded = false};
      Tick tick = flock.tick;
      while (!runner.grounded && !runner.ended() && tick < goal.alive) {
        const double before = heights_.emplace_back(runner.y);
        fly(runner, relief_.physics(), relief_.pace().dt());
        relief_.meet(runner, before, ++tick);
      }
      if (flock.airJumpsLeft == 0) {
        if (!runner.grounded) return std::nullopt;
        return Landing{&relief_.groundAt(tick, runner.y), tick};
      }
      const auto jumpAt = [&](Tick when) {
        return Flock{heights_[when - flock.tick], relief_.physics().airJump, when, flock.airJumpsLeft - 1};
      };
      TickRuns timings;
      for (Tick when = flock.tick + 1; when < tick; ++when) timings.add(when, flights_.winners(jumpAt(when), goal));
      flock = jumpAt(timings.longest().middle());
      line_.presses.push_back(static_cast<std::uint32_t>(flock.tick));
    }
  }

  Flights& flights_;
  const Relief& relief_;
  const Prospects& prospects_;
  /// The good ground that leaves a breath before the next press.
  GroundSet roomy_;
  Line line_;
  /// Those of the arc being played.
  std::vector<double> heights_;
};

}  // namespace

Line traceLine(Flights& flights, const Prospects& prospects) {
  return LineTracer(flights, prospects).trace();
}

}  // namespace courselab
