#include "core/solve/windows.hpp"

#include <ranges>

#include "core/sim/frame.hpp"
#include "core/solve/tick_runs.hpp"

namespace courselab {
namespace {

class WindowFinder {
 public:
  WindowFinder(Flights& flights, const Prospects& prospects, const Line& line)
      : flights_(flights), relief_(flights.relief()), physics_(relief_.physics()), prospects_(prospects) {
    findEarliestLandings(line);
  }

  Passage pass(const Obstacle& obstacle, Tick arrival) {
    const Goal goal = prospects_.goal(arrival);
    Passage passage{.obstacle = obstacle, .needsPress = !passesUnpressed(goal)};
    passage.singleJump = passage.window = windowOf(takeOffs(goal, 0));
    const bool easy = !passage.needsPress || !passage.singleJump.empty();
    for (int airJumps = 1; airJumps <= physics_.airJumps; ++airJumps) {
      passage.window = windowOf(takeOffs(goal, airJumps));
      if (easy) break;
      if (passage.window.empty()) passage.window = windowOf(pressesInFall(goal, airJumps));
      passage.airJumps = airJumps;
      if (!passage.window.empty()) break;
    }
    return passage;
  }

 private:
  Tick lastGood(const Ground& ground) const { return prospects_.lastGood[relief_.indexOf(ground)]; }
  Tick firstReached(const Ground& ground) const { return firstReached_[relief_.indexOf(ground)]; }
  bool canRunOff(const Ground& ground) const {
    return lastGood(ground) == ground.last && firstReached(ground) <= ground.last;
  }

  /// A window cannot open before the runner can be there. Every flight to good ground starts on good ground.
  void findEarliestLandings(const Line& line) {
    GroundSet unreached = prospects_.good;
    for (const auto& [ground, tick] : line.landings) unreached.erase(*ground, tick, ground->last);
    // Single jumps are cheap to fly, and leave the air jumps little to look for.
    for (int airJumps = 0; airJumps <= std::min(1, physics_.airJumps); ++airJumps) {
      firstReached_.assign(relief_.grounds().size(), std::numeric_limits<Tick>::max());
      for (std::span rest = relief_.grounds(); !rest.empty(); rest = rest.subspan(rest.front().levels)) {
        const std::span abreast = rest.first(rest.front().levels);
        for (bool grew = true; std::exchange(grew, false);) {
          for (const Ground& ground : abreast) grew |= flyFrom(ground, airJumps, unreached) && abreast.size() > 1;
        }
      }
    }
  }

  /// Whether the ground had newly reached ticks to fly from.
  bool flyFrom(const Ground& ground, int airJumps, GroundSet& unreached) {
    Tick first = ground.first;
    while (first <= lastGood(ground) && unreached.contains(ground.level, first)) ++first;
    const Tick known = firstReached(ground);
    if (first > lastGood(ground) || first >= known) return false;
    firstReached_[relief_.indexOf(ground)] = first;
    if (ground.levels == 1) first = std::max(first, ground.last - relief_.longestFlight(airJumps));
    for (Tick last = std::min(lastGood(ground), known - 1); last >= first; last -= laneCount) {
      flights_.strikeOut(jumpingOff(ground, first, last, physics_, airJumps), unreached, prospects_.alive);
    }
    if (canRunOff(ground)) flights_.strikeOut(runningOff(ground, airJumps), unreached, prospects_.alive);
    return true;
  }

  std::span<const Ground> groundsBefore(const Goal& goal, int airJumps) {
    const std::span grounds = relief_.groundsIn(goal.from - relief_.longestFlight(airJumps), goal.from - 1);
    flights_.spend(grounds.size(), goal.from);
    return grounds;
  }

  bool passesUnpressed(const Goal& goal) {
    return std::ranges::any_of(groundsBefore(goal, 0), [&](const Ground& ground) {
      if (ground.last >= goal.from) return firstReached(ground) < goal.from && lastGood(ground) >= goal.from;
      return canRunOff(ground) && flights_.winners(runningOff(ground, 0), goal) != 0;
    });
  }

  /// The ticks of a ground from which a jump might pass the obstacle.
  TickRun usable(const Ground& ground, Tick earliest, Tick latest) const {
    const Tick first = std::max(firstReached(ground), earliest);
    return {first, std::max(std::min(lastGood(ground), latest), first - 1) - first + 1};
  }

  TickRun longestTakeOffs(std::span<const Ground> grounds, TickRun among, const Goal& goal, int airJumps) {
    TickRuns runs;
    for (const Ground& ground : grounds) {
      const TickRun ticks = usable(ground, among.first, among.last());
      for (Tick last = ticks.last(); last >= ticks.first; last -= laneCount) {
        const Flock flock = jumpingOff(ground, ticks.first, last, physics_, airJumps);
        runs.add(flock.tick, flights_.winners(flock, goal));
      }
    }
    return runs.longest();
  }

  TickRun takeOffs(const Goal& goal, int airJumps) {
    const std::span grounds = groundsBefore(goal, airJumps);
    TickRuns standing;
    for (const Ground& ground : grounds)
      standing.add(usable(ground, goal.from - relief_.longestFlight(airJumps), goal.from - 1));
    TickRun best;
    for (const TickRun& stretch : standing.joined() | std::views::reverse) {
      // A longer run than the best would hold one of these ticks, which are quicker to try than all.
      bool promising = best.count == 0;
      for (Tick tick = stretch.last() - best.count; !promising && tick >= stretch.first; tick -= best.count + 1) {
        promising = longestTakeOffs(grounds, {tick, 1}, goal, airJumps).count > 0;
      }
      const TickRun run = promising ? longestTakeOffs(grounds, stretch, goal, airJumps) : TickRun();
      if (run.count > best.count) best = run;
    }
    return best;
  }

  /// Where no jump from the ground will do: the first air jump after running off an edge.
  TickRun pressesInFall(const Goal& goal, int airJumps) {
    TickRuns runs;
    for (const Ground& ground : groundsBefore(goal, airJumps)) {
      if (ground.last >= goal.from || !canRunOff(ground)) continue;
      Runner runner{.y = ground.height};
      for (Tick tick = ground.last + 1; tick < goal.alive; ++tick) {
        const double before = runner.y;
        fly(runner, physics_, relief_.pace().dt());
        relief_.meet(runner, before, tick);
        if (runner.grounded || runner.ended()) break;
        runs.add(tick, flights_.winners({runner.y, physics_.airJump, tick, airJumps - 1}, goal));
      }
    }
    return runs.longest();
  }

  Window windowOf(TickRun run) const {
    if (run.count == 0) return {};
    const Pace& pace = relief_.pace();
    return {.firstFrame = static_cast<std::uint32_t>(run.first),
            .frames = static_cast<std::uint32_t>(run.count),
            .from = pace.x(run.first),
            .to = pace.x(run.last()),
            .startMs = run.first * 1000.0 / pace.hz(),
            .ms = run.count * 1000.0 / pace.hz()};
  }

  Flights& flights_;
  const Relief& relief_;
  const Physics& physics_;
  const Prospects& prospects_;
  std::vector<Tick> firstReached_;
};

}  // namespace

std::vector<Passage> findPassages(Flights& flights, const Prospects& prospects, const Line& line,
                                  std::span<const Obstacle> obstacles) {
  const Relief& relief = flights.relief();
  WindowFinder finder(flights, prospects, line);
  std::vector<Passage> passages;
  passages.reserve(obstacles.size());
  for (const Obstacle& obstacle : obstacles) {
    const Tick arrival = arrivalAt(obstacle, relief.pace(), relief.physics());
    if (arrival <= prospects.alive) passages.push_back(finder.pass(obstacle, arrival));
  }
  return passages;
}

}  // namespace courselab
