#include "core/audit/synthetic/player.hpp"

#include <cmath>

#include "core/sim/replay.hpp"

namespace courselab {
namespace {

constexpr int maxTries = 30;
/// After this many failures at one place a player gives up its style there.
constexpr int stubbornTries = 4;

double aimAt(const Passage& passage, Style style, double speed, double frameMs) {
  const Window& window = passage.singleJump;
  const bool isHole = passage.obstacle.kind == ObstacleKind::Hole;
  const double leadSeconds = (isHole ? 0.03 : 0.2) + (style.fraction * 0.08);
  if (style.aim == AimStyle::TimeBefore) return passage.obstacle.x0 - (leadSeconds * speed);
  if (style.aim == AimStyle::DistanceBefore) return passage.obstacle.x0 - (leadSeconds * 14);
  // The press waits for the next frame, and a slower frame rate jumps a little lower.
  const double margin = speed * frameMs / 1000;
  return std::lerp(window.from + (margin / 2), window.to - (1.5 * margin), style.fraction);
}

/// The state just before an intent is acted on.
struct Foothold {
  Stepper stepper;
  Runner runner;
  std::size_t frame = 0;
  std::size_t presses = 0;
};

}  // namespace

std::vector<Intent> intentsOf(const Course& course, const Recording& recording) {
  std::vector<Intent> intents;
  Runner before;
  replay(course, recording, [&](std::size_t, const Runner& runner, bool pressed) {
    if (pressed) intents.push_back({before.x, before.x, !before.grounded});
    before = runner;
  });
  return intents;
}

std::vector<Intent> intentsOf(const Course& course, const Solution& solution, Style style, double frameMs) {
  std::vector<Intent> intents = intentsOf(course, solution.line);
  if (style.aim == AimStyle::BestLine) return intents;
  for (std::size_t i = 0; i < intents.size(); ++i) {
    if (intents[i].inAir || (i + 1 < intents.size() && intents[i + 1].inAir)) continue;
    const double x = intents[i].x;
    const auto passage = std::ranges::find_if(
        solution.passages, [&](const Passage& each) { return each.singleJump.from <= x && x <= each.singleJump.to; });
    if (passage != solution.passages.end()) intents[i].x = aimAt(*passage, style, course.game->speed().at(x), frameMs);
  }
  return intents;
}

Recording playIntents(const Course& course, std::vector<double> frames, std::span<const Intent> intents, Skill skill,
                      double distance, Dice& dice) {
  Recording recording{.frames = std::move(frames)};
  Foothold now{Stepper(course)};
  const auto canGoOn = [&] { return !now.runner.ended() && now.frame < recording.frames.size(); };
  const auto step = [&](bool pressed) {
    if (pressed) recording.presses.push_back(static_cast<std::uint32_t>(now.frame));
    now.stepper.step(now.runner, recording.frames[now.frame++], pressed);
  };
  const auto pressAt = [&](double x) {
    while (canGoOn() && now.runner.x < x) step(false);
    if (canGoOn()) step(true);
  };

  std::vector<Foothold> footholds;
  std::size_t furthest = 0;
  int tries = 0;
  while (footholds.size() < intents.size() && intents[footholds.size()].x < distance) {
    const std::size_t index = footholds.size();
    now.presses = recording.presses.size();
    footholds.push_back(now);
    const Intent& intent = intents[index];
    const double metresPerMs = course.game->speed().at(intent.x) / 1000;
    const bool givesWay = tries >= stubbornTries && index < furthest;
    pressAt((givesWay ? intent.safeX : intent.x) + ((skill.lagMs + dice.normal(skill.scatterMs)) * metresPerMs));
    if (dice.chance(skill.slipChance)) pressAt(now.runner.x + (dice.between(60, 400) * metresPerMs));
    if (canGoOn()) {
      if (index > furthest) tries = 0;
      continue;
    }
    if (++tries > maxTries || !now.runner.ended() || now.runner.ending == Ending::Finish) break;
    furthest = std::max(furthest, index);
    const std::size_t back =
        index - std::min<std::size_t>(index, 1 + (tries % 2 == 0 && tries > stubbornTries ? tries / 8 + 1 : 0));
    now = footholds[back];
    footholds.erase(footholds.begin() + static_cast<std::ptrdiff_t>(back), footholds.end());
    recording.presses.resize(now.presses);
  }
  while (canGoOn()) step(false);
  recording.frames.resize(now.frame);
  return recording;
}

}  // namespace courselab
