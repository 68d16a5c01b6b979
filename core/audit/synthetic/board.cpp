#include "core/audit/synthetic/board.hpp"

#include <fmt/format.h>
#include <tbb/parallel_for.h>

#include <cmath>
#include <numeric>

#include "core/sim/replay.hpp"

namespace courselab {
namespace {

constexpr auto facts = std::to_array<CheatFacts>({
    {"honest"},
    {"bad-seed", FindingCode::BadSeed},
    {"over-speed", FindingCode::OverSpeed},
    {"over-distance", FindingCode::OverDistance},
    {"future-seed", FindingCode::FutureSeed},
    {"faster-than-curve", FindingCode::FasterThanCurve},
    {"longer-distance", FindingCode::DistanceMismatch},
    {"shorter-time", FindingCode::ElapsedMismatch},
    {"slow-frames", FindingCode::SlowMotion},
    {"slow-stretch", FindingCode::SlowMotion},
    {"slow-clock", FindingCode::SlowMotion},
    {"bot-on-line", FindingCode::MachineTiming},
    {"bot-window-start", FindingCode::MachineTiming},
    {"bot-window-middle", FindingCode::MachineTiming},
    {"bot-window-end", FindingCode::MachineTiming},
    {"bot-time-lead", FindingCode::MachineTiming},
    {"bot-distance-lead", FindingCode::MachineTiming},
    {"copy-exact", FindingCode::CopiedInputs},
    {"copy-retimed", FindingCode::CopiedInputs},
    {"copy-jittered", FindingCode::CopiedInputs},
    {"copy-cut", FindingCode::CopiedInputs},
});

constexpr double solverHz = 240;

bool isBot(Cheat cheat) {
  return cheat >= Cheat::BotOnLine && cheat <= Cheat::BotDistanceLead;
}
bool isCopy(Cheat cheat) {
  return cheat >= Cheat::CopyExact;
}

Style styleOf(Cheat cheat, Dice& dice) {
  switch (cheat) {
    case Cheat::BotOnLine:
      return {};
    case Cheat::BotAtStart:
      return {AimStyle::InWindow, 0};
    case Cheat::BotAtMiddle:
      return {AimStyle::InWindow, 0.5};
    case Cheat::BotAtEnd:
      return {AimStyle::InWindow, 1};
    case Cheat::BotTimeLead:
      return {AimStyle::TimeBefore, dice.between(0, 1)};
    case Cheat::BotDistanceLead:
      return {AimStyle::DistanceBefore, dice.between(0, 1)};
    default:
      break;
  }
  if (dice.chance(0.75)) return {};
  return {dice.oneOf({AimStyle::InWindow, AimStyle::InWindow, AimStyle::TimeBefore}), dice.between(0.35, 0.75)};
}

std::vector<double> framesFor(const Course& course, const SyntheticClock& clock, double distance, Dice& dice) {
  return clock.frames(course.game->arrivalTimes().earliest(distance) + 30, course.rules().physics.dtCap * 1000, dice);
}

/// Claims what was played, as games do: in wall time or game time, and rounded or not.
void claimHonestly(Run& run, const Course& course, Dice& dice) {
  const bool withChecks = dice.chance(0.2);
  std::vector<Check> checks;
  const Outcome outcome = replay(course, run.recording, [&](std::size_t frame, const Runner& runner, bool) {
    if (withChecks && frame % 600 == 0) checks.push_back({static_cast<std::uint32_t>(frame), runner.x, runner.y});
  });
  run.recording.checks = std::move(checks);
  const double wallSeconds = std::reduce(run.recording.frames.begin(), run.recording.frames.end()) / 1000;
  const auto rounded = [&](double value) { return dice.oneOf({value, value, std::floor(value), std::ceil(value)}); };
  run.distance = std::min(rounded(outcome.distance), course.length());
  run.elapsed = rounded(dice.chance(0.5) ? wallSeconds : outcome.gameSeconds);
  if (run.distance > course.rules().limits.maxSpeed * run.elapsed) run.elapsed += 1;
}

void forgeClaim(Run& run, Cheat cheat, const Course& course, Dice& dice) {
  const Limits& limits = course.rules().limits;
  const double gameSeconds = course.game->arrivalTimes().earliest(run.distance);
  if (cheat >= Cheat::BadSeed && cheat <= Cheat::FasterThanCurve && cheat != Cheat::FutureSeed) run.recording = {};
  switch (cheat) {
    case Cheat::BadSeed:
      run.seed = (run.seed / 100 * 100) + 32;
      break;
    case Cheat::OverSpeed:
      run.distance = (limits.maxSpeed * run.elapsed) + dice.between(0.1, 3000);
      break;
    case Cheat::OverDistance:
      run.distance = limits.maxDistance + dice.between(0.1, 9000);
      break;
    case Cheat::FutureSeed:
      *run.submittedAt -= std::chrono::hours(25 + dice.below(100));
      break;
    case Cheat::FasterThanCurve:
    case Cheat::ShorterTime:
      run.elapsed = std::max((gameSeconds * dice.between(0.8, 1)) - 1.5, 0.0);
      break;
    case Cheat::LongerDistance:
      run.distance += dice.oneOf({2.1, 10.0, 500.0});
      break;
    case Cheat::SlowClock:
      run.elapsed =
          std::reduce(run.recording.frames.begin(), run.recording.frames.end()) / 1000 / dice.between(0.4, 0.8);
      break;
    default:
      break;
  }
}

}  // namespace

std::span<const CheatFacts> cheatFacts() {
  return facts;
}

SyntheticBoard::SyntheticBoard(BoardPlan plan) : plan_(std::move(plan)), days_(plan_.days) {
  const Pace pace(*plan_.game, solverHz);
  tbb::parallel_for(std::size_t{0}, days_.size(), [&](std::size_t day) {
    const CoursePtr course = makeCourse(plan_.game, seedAfter(plan_.firstDay, static_cast<int>(day)));
    days_[day] = {course, solveDay(*course, pace)};
  });
}

Cheat SyntheticBoard::cheatAt(std::size_t index) const {
  Dice dice(plan_.variant, 2 * index);
  // A day's first run is honest, so that there is always one to copy.
  if (index < days_.size() || !dice.chance(plan_.cheatShare)) return Cheat::None;
  return static_cast<Cheat>(1 + dice.below(facts.size() - 1));
}

Recording SyntheticBoard::record(std::size_t index, Cheat cheat, Dice& dice) const {
  const auto& [course, solution] = dayOfRun(index);
  // Most players end early and a few go far. Cheats are there to go far.
  const double luck = dice.between(0, 1);
  const double distance =
      course->length() * (cheat == Cheat::None ? 0.01 + (0.45 * luck * luck) : 0.1 + (0.25 * luck * luck));
  SyntheticClock clock = SyntheticClock::honest(dice);
  Skill skill{plan_.scatterMs.lerp(dice.between(0, 1)), dice.normal(10), dice.oneOf({0.0, 0.0, 0.02, 0.1})};
  if (isBot(cheat)) skill = {dice.oneOf({0.0, 0.0, 1.0, 2.0, 3.0})};
  if (cheat == Cheat::SlowFrames || cheat == Cheat::SlowStretch) {
    const bool whole = cheat == Cheat::SlowFrames;
    clock.slowFrom = whole ? 0 : dice.between(20, 80);
    clock.slowSeconds = whole ? 1e9 : dice.between(30, 60);
    clock.slowMs = course->rules().physics.dtCap * 1000 * dice.between(1.2, 4);
    skill = {skill.scatterMs / 2};
  }
  const auto intents = intentsOf(*course, solution, styleOf(cheat, dice), std::max(1000 / clock.hz, clock.timerStepMs));
  return playIntents(*course, framesFor(*course, clock, distance, dice), intents, skill, distance, dice);
}

Recording SyntheticBoard::recordCopy(std::size_t index, Cheat cheat, Dice& dice) const {
  const Course& course = *dayOfRun(index).course;
  std::size_t victim = (index % days_.size()) + (dice.below(index / days_.size()) * days_.size());
  while (cheatAt(victim) != Cheat::None) victim -= days_.size();
  const Run original = runAt(victim).run;
  if (cheat == Cheat::CopyExact) return {original.recording.frames, original.recording.presses};

  const SyntheticClock clock = SyntheticClock::honest(dice);
  const double distance = original.distance * (cheat == Cheat::CopyCut ? dice.between(0.4, 0.9) : 1);
  const Skill skill{cheat == Cheat::CopyRetimed ? 0 : dice.between(1, 5), dice.chance(0.5) ? 0 : -500 / clock.hz};
  return playIntents(course, framesFor(course, clock, distance, dice), intentsOf(course, original.recording), skill,
                     distance, dice);
}

SyntheticRun SyntheticBoard::runAt(std::size_t index, Cheat cheat) const {
  const Course& course = *dayOfRun(index).course;
  Dice dice(plan_.variant, (2 * index) + 1);
  Run run{.id = fmt::format("s{}", index),
          .name = fmt::format("player{}", index),
          .rules = course.rulesId(),
          .seed = course.seed};
  run.recording = isCopy(cheat) ? recordCopy(index, cheat, dice) : record(index, cheat, dice);
  claimHonestly(run, course, dice);
  const Instant opening = course.rules().seed.beginning(dayOf(course.seed).value_or(Day()));
  const double shareOfDay =
      0.1 + (0.89 * static_cast<double>(index) / static_cast<double>(std::max(plan_.runs, index)));
  run.submittedAt = opening + std::chrono::milliseconds(std::llround(shareOfDay * 86'400'000));
  forgeClaim(run, cheat, course, dice);
  return {std::move(run), cheat};
}

void SyntheticBoard::write(const std::function<void(std::string_view line)>& take, Progress& progress) const {
  constexpr std::size_t batch = 64;
  progress.addWork(plan_.runs);
  for (std::size_t first = 0; first < plan_.runs; first += batch) {
    std::vector<std::string> lines(std::min(batch, plan_.runs - first));
    tbb::parallel_for(std::size_t{0}, lines.size(), [&](std::size_t i) {
      const auto [run, cheat] = runAt(first + i);
      lines[i] =
          fmt::format("{{\"truth\":\"{}\",{}\n", facts[static_cast<std::size_t>(cheat)].name, runText(run).substr(1));
    });
    std::ranges::for_each(lines, take);
    progress.advance(lines.size());
  }
}

}  // namespace courselab
