#include "core/audit/press_profile.hpp"

#include "core/audit/steadiness.hpp"

namespace courselab {
namespace {

constexpr double burstMs = 150;
/// More add nothing to the evidence.
constexpr std::size_t maxProfilePresses = 2000;

}  // namespace

std::optional<PressProfile> profileOf(const Run& run, const Judgement& judgement) {
  if (judgement.takeOffs.size() < minPresses) return std::nullopt;
  const Game& game = *judgement.game;
  const auto lengthOf = [&](std::size_t frame) {
    return std::min(run.recording.frames[frame], game.rules().physics.dtCap * 1000);
  };

  PressProfile profile{.distance = judgement.outcome->distance, .firstFrame = judgement.takeOffs.front().frame};
  profile.firstX = static_cast<float>(judgement.takeOffs.front().x);
  profile.presses.reserve(std::min(judgement.takeOffs.size(), maxProfilePresses));
  std::vector<double> lengths;
  double previous = bottomless;
  for (const TakeOff& takeOff : judgement.takeOffs) {
    const double ms = lengthOf(takeOff.frame);
    const double pace =
        ms > 0 && takeOff.xAfter > takeOff.x ? ms / (takeOff.xAfter - takeOff.x) : 1000 / game.speed().at(takeOff.x);
    const double sincePrevious = (takeOff.x - previous) * pace;
    previous = std::max(previous, takeOff.x);
    if (!(sincePrevious >= burstMs)) continue;
    if (profile.presses.size() == maxProfilePresses) {
      profile.distance = takeOff.x;
      break;
    }
    profile.presses.emplace_back(takeOff.x, pace, takeOff.fromGround);
    // A coarse clock gives frames of no length, in which nothing moves.
    if (const double longer = std::max(ms, lengthOf(std::max(takeOff.frame, 1U) - 1)); longer > 0)
      lengths.push_back(longer);
  }
  if (lengths.size() < minPresses) return std::nullopt;
  const auto middle = lengths.begin() + static_cast<std::ptrdiff_t>(lengths.size() / 2);
  std::ranges::nth_element(lengths, middle);
  profile.frameMs = std::max(*middle, 1.0);
  return profile;
}

}  // namespace courselab
