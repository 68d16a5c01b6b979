#include "core/audit/slow_motion.hpp"

namespace courselab {
namespace {

/// Less play than this shows too little, whether it is the whole run or a stretch of it.
constexpr double sustainedSeconds = 20;
constexpr double slowShareOfRun = 0.5;
constexpr double slowShareOfStretch = 0.75;

struct SlowStretch {
  std::uint32_t first = 0;
  double gameSeconds = 0;
  double slowSeconds = 0;
  double wallSeconds = 0;

  double excess() const { return slowSeconds - (slowShareOfStretch * gameSeconds); }
};

/// The stretch in which slow frames most exceed their allowed share of game time.
SlowStretch slowestStretch(std::span<const double> frames, const Physics& physics) {
  const double slowMs = slowFrameMs(physics);
  SlowStretch best;
  SlowStretch current;
  for (std::uint32_t frame = 0; frame < frames.size(); ++frame) {
    if (current.excess() <= 0) {
      // Only a slow frame can begin a stretch.
      if (frames[frame] < slowMs) continue;
      current = {.first = frame};
    }
    const double dt = frameSeconds(frames[frame], physics);
    current.gameSeconds += dt;
    current.wallSeconds += frames[frame] / 1000;
    if (frames[frame] >= slowMs) current.slowSeconds += dt;
    if (current.excess() > best.excess()) best = current;
  }
  return best;
}

std::optional<Finding> findSlowFrames(const Run& run, const Course& course, const ObservedReplay& seen) {
  const Physics& physics = course.rules().physics;
  const double slowSeconds = static_cast<double>(seen.slowFrames) * physics.dtCap;
  const double share = std::min(slowSeconds / seen.outcome.gameSeconds, 1.0);
  if (share < slowShareOfRun && slowSeconds < sustainedSeconds * slowShareOfStretch) return std::nullopt;

  const auto played = std::span(run.recording.frames).first(seen.outcome.frames);
  const SlowStretch stretch = slowestStretch(played, physics);
  const double capMs = physics.dtCap * 1000;
  Message message;
  if (share >= slowShareOfRun) {
    message = Message("finding.slowRun", share * 100, capMs, slowShareOfRun * 100,
                      seen.outcome.gameSeconds / seen.wallSeconds * 100);
  } else if (stretch.gameSeconds >= sustainedSeconds) {
    message =
        Message("finding.slowStretch", stretch.gameSeconds, stretch.slowSeconds / stretch.gameSeconds * 100, capMs,
                slowShareOfStretch * 100, sustainedSeconds, stretch.gameSeconds / stretch.wallSeconds * 100);
  } else {
    return std::nullopt;
  }
  const Recording before{{played.begin(), played.begin() + stretch.first}, run.recording.presses};
  return Finding{FindingCode::SlowMotion, message, stretch.first, replay(course, before).distance};
}

}  // namespace

std::optional<Finding> findSlowMotion(const Run& run, const Course& course, const ObservedReplay& seen) {
  if (seen.outcome.gameSeconds < sustainedSeconds) return std::nullopt;
  if (auto finding = findSlowFrames(run, course, seen)) return finding;
  // The fixed parts leave room for a countdown, a death scene and, on the server's clock, the network.
  if (const double most = (seen.wallSeconds * 1.15) + 5; run.elapsed > most) {
    return Finding{FindingCode::SlowMotion, Message("finding.slowElapsed", run.elapsed, seen.wallSeconds, most)};
  }
  if (const double most = (seen.wallSeconds * 1.3) + 10; run.serverSeconds > most) {
    return Finding{FindingCode::SlowMotion, Message("finding.slowServer", *run.serverSeconds, seen.wallSeconds, most)};
  }
  return std::nullopt;
}

}  // namespace courselab
