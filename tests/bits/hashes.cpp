#include "tests/bits/hashes.hpp"

#include <tbb/parallel_for.h>

#include <bit>

#include "core/random/inverse.hpp"
#include "core/sim/replay.hpp"
#include "core/solve/difficulty.hpp"
#include "core/solve/scan.hpp"
#include "tests/support/random_rules.hpp"

namespace courselab::test {
namespace {

constexpr Seed firstDay = 20270101;

class Hash {
 public:
  /// Each step is one to one, so a single wrong bit always shows.
  void addBits(std::uint64_t bits) { state_ = std::rotl((state_ ^ bits) * 0x9E3779B97F4A7C15, 29); }
  void add(auto... numbers) { (addBits(std::bit_cast<std::uint64_t>(static_cast<double>(numbers))), ...); }
  std::uint64_t value() const { return state_; }

 private:
  std::uint64_t state_ = 1;
};

/// Calls `fill(hash, index)` for each index in parallel, and joins the hashes in order.
std::uint64_t hashEach(std::uint32_t count, auto fill) {
  std::vector<Hash> parts(count);
  tbb::parallel_for(0U, count, [&](std::uint32_t index) { fill(parts[index], index); });
  Hash whole;
  for (const Hash& part : parts) whole.addBits(part.value());
  return whole.value();
}

/// The same over the courses of `days` stand-in days and of `others` random rules.
std::uint64_t hashEachCourse(std::uint32_t days, std::uint32_t others, auto fill) {
  return hashEach(days + others, [&](Hash& hash, std::uint32_t index) {
    const GamePtr game = index < days ? standInGame() : makeGame(randomRules(index));
    fill(hash, *makeCourse(game, seedAfter(firstDay, static_cast<int>(index))));
  });
}

void addRunner(Hash& hash, const Runner& runner) {
  hash.add(runner.x, runner.y, runner.vy, runner.air, runner.grounded, runner.ending);
}

void addReplay(Hash& hash, const Course& course, const Recording& recording) {
  replay(course, recording, [&](std::size_t, const Runner& runner, bool) { addRunner(hash, runner); });
  // With nobody watching, a replay goes in leaps.
  const Outcome outcome = replay(course, recording);
  hash.add(outcome.frames, outcome.distance, outcome.gameSeconds);
}

void addReach(Hash& hash, const Reach& reach) {
  hash.add(reach.finishable, reach.distance);
}

}  // namespace

std::uint64_t hashOfCourses() {
  return hashEachCourse(60, 200, [](Hash& hash, const Course& course) {
    for (const Draw& draw : course.draws) hash.add(draw.value);
    for (const Segment& segment : course.segments) hash.add(segment.stage, segment.start, segment.end);
    for (const Box& box : course.boxes) hash.add(box.x0, box.x1, box.top);
  });
}

std::uint64_t hashOfReplays() {
  return hashEachCourse(20, 200, [](Hash& hash, const Course& course) {
    const Recording recording = randomRecording(course.seed, 1500);
    addReplay(hash, course, recording);

    // Random presses die early, so play the frames again with a runner who is dropped back in after each end.
    Stepper stepper(course);
    Runner runner;
    for (std::uint32_t frame = 0; frame < recording.frames.size() && runner.ending != Ending::Finish; ++frame) {
      if (runner.ended()) runner = {.x = runner.x, .y = 12, .grounded = false};
      stepper.step(runner, recording.frames[frame], frame % 17 == 0);
      addRunner(hash, runner);
    }
  });
}

std::uint64_t hashOfReaches() {
  Hash whole;
  for (const DaySummary& day : scanDays(standInGame(), daysFrom(firstDay, 30), {})) addReach(whole, day.reach);
  whole.addBits(hashEachCourse(2, 100, [](Hash& hash, const Course& course) {
    for (const double hz : comparedRates) addReach(hash, findReach(course, hz));
  }));
  return whole.value();
}

std::uint64_t hashOfSolutions() {
  return hashEachCourse(2, 40, [](Hash& hash, const Course& course) {
    const Solution solution = solveDay(course);
    addReplay(hash, course, solution.line);
    for (const Passage& passage : solution.passages) {
      for (const Window& window : {passage.window, passage.singleJump}) {
        hash.add(window.firstFrame, window.frames, window.from, window.to, window.startMs, window.ms);
      }
    }
    hash.add(difficultyOf(solution));
  });
}

std::uint64_t hashOfInverses() {
  return hashEach(20, [](Hash& hash, std::uint32_t index) {
    for (const std::uint32_t state : statesGiving(mulberrySteps(index * mulberryIncrement).output)) hash.add(state);
  });
}

}  // namespace courselab::test
