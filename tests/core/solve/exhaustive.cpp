#include "tests/core/solve/exhaustive.hpp"

#include <bit>
#include <unordered_map>

#include "core/random/mulberry32.hpp"
#include "core/sim/frame.hpp"

namespace courselab::test {
namespace {

struct RunnerHash {
  std::size_t operator()(const Runner& runner) const {
    return std::bit_cast<std::uint64_t>(runner.y + 0.0) + (31 * std::bit_cast<std::uint64_t>(runner.vy + 0.0));
  }
};

struct FixedBoxes : GameCode {
  std::vector<Box> boxes;
  SpeedFunction speed;

  std::string_view source() const override { return "boxes"; }
  Layout layOut(const Rules&, Seed) const override { return {.boxes = boxes}; }
  SpeedFunction ownSpeed() const override { return speed; }
  bool hasOwnStep() const override { return false; }
  OwnStep beginRun(const Course&) const override { return {}; }
};

}  // namespace

Exhaustive::Exhaustive(const Course& course, double hz) : ticks_{{State()}} {
  Stepper stepper(course);
  while (true) {
    std::vector<State> next;
    std::unordered_map<Runner, std::size_t, RunnerHash> known;
    for (State& state : ticks_.back()) {
      for (std::size_t pressed = 0; pressed < 2 && !state.runner.ended(); ++pressed) {
        Runner runner = state.runner;
        stepper.step(runner, 1000 / hz, pressed == 1);
        const auto [entry, added] = known.try_emplace(runner, next.size());
        if (added) next.push_back({runner});
        state.next[pressed] = entry->second;
        finishable_ |= runner.ending == Ending::Finish;
        reach_ = std::min(runner.x, course.length());
      }
    }
    if (next.empty()) break;
    ticks_.push_back(std::move(next));
  }
  markBest();
}

void Exhaustive::markBest() {
  const auto end = static_cast<Tick>(ticks_.size()) - 1;
  const Tick alive = finishable_ ? end : end - 1;
  for (Tick tick = alive; tick >= 0; --tick) {
    for (State& state : ticks_[tick]) {
      if (state.runner.ended() && state.runner.ending != Ending::Finish) continue;
      if (tick == alive) {
        state.best = true;
        state.lastLanding = {tick, tick};
        continue;
      }
      const State& left = ticks_[tick + 1][state.next[0]];
      const State& pressed = ticks_[tick + 1][state.next[1]];
      state.best = left.best || pressed.best;
      state.lastLanding = {left.lastLanding[0], std::max(left.lastLanding[1], pressed.lastLanding[0])};
      if (state.runner.grounded && state.best) state.lastLanding = {tick, tick};
    }
  }
}

std::vector<Tick> Exhaustive::takeOffs(Tick arrival, int airJumps) const {
  std::vector<Tick> found;
  for (Tick tick = 0; tick < arrival; ++tick) {
    for (const State& state : ticks_[tick]) {
      if (!state.runner.grounded || state.runner.ended()) continue;
      if (ticks_[tick + 1][state.next[1]].lastLanding[airJumps] < arrival) continue;
      found.push_back(tick);
      break;
    }
  }
  return found;
}

CoursePtr courseOfBoxes(const Rules& rules, std::vector<Box> boxes, SpeedFunction speed) {
  auto code = std::make_shared<FixedBoxes>();
  code->boxes = std::move(boxes);
  code->speed = std::move(speed);
  return makeCourse(makeGame(rules, code), 1);
}

std::vector<Box> randomBoxes(std::uint32_t seed, double length) {
  std::uint64_t taken = 0;
  const auto between = [&](double low, double high) { return Range{low, high}.lerp(drawValue(seed, taken++)); };
  std::vector<Box> boxes{{.x0 = -1, .x1 = 6}};
  for (double x = 6; x < length;) {
    Box ground{.x0 = x + std::max(0.0, between(-4, 6))};
    x = ground.x1 = ground.x0 + between(1, 14);
    ground.top = between(-0.5, 1.5);
    if (between(0, 1) < 0.3) ground.bottom = ground.top - between(0, 1);
    boxes.push_back(ground);
    while (between(0, 1) < 0.55) {
      Box box{.x0 = between(ground.x0, ground.x1)};
      box.x1 = box.x0 + between(0.05, 7);
      box.top = ground.top + between(0, 3.5);
      if (between(0, 1) < 0.75) box.bottom = box.top - between(0, 1.5);
      if (between(0, 1) < 0.35) box.kind = BoxKind::Hazard;
      boxes.push_back(box);
    }
  }
  return boxes;
}

}  // namespace courselab::test
