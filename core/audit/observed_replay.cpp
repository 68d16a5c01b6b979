#include "core/audit/observed_replay.hpp"

#include <cmath>
#include <numeric>

#include "core/audit/frame_sums.hpp"

namespace courselab {
namespace {

/// The step to which a game seems to have rounded one coordinate of its checks, from 1 m down to 1 cm.
double roundingStep(std::span<const Check> checks, double Check::* coordinate) {
  for (const double step : {1.0, 0.1}) {
    const auto isMultiple = [&](const Check& check) {
      return std::abs(std::remainder(check.*coordinate, step)) < 1e-9;
    };
    if (std::ranges::all_of(checks, isMultiple)) return step;
  }
  return 0.01;
}

/// Compares a recording's checks, which must be in order of frame, with its replay.
class CheckWatcher {
 public:
  explicit CheckWatcher(std::span<const Check> checks)
      : checks_(checks),
        xStep_(roundingStep(checks, &Check::x)),
        yStep_(std::min(xStep_, roundingStep(checks, &Check::y))) {}

  std::size_t nextFrame() const { return next_ < checks_.size() && !desync ? checks_[next_].frame : SIZE_MAX; }

  /// Compares every check up to `frame` that is still open.
  void compare(std::size_t frame, Runner runner) {
    for (; nextFrame() <= frame; ++next_) {
      const Check& check = checks_[next_];
      const bool sameDistance = std::abs(check.x - runner.x) <= xStep_;
      if (sameDistance && std::abs(check.y - runner.y) <= yStep_) continue;
      desync = {next_, check, runner, sameDistance || (runner.ended() && check.x > runner.x)};
    }
  }

  std::optional<Desync> desync;

 private:
  std::span<const Check> checks_;
  double xStep_;
  double yStep_;
  std::size_t next_ = 0;
};

}  // namespace

double slowFrameMs(const Physics& physics) {
  const double cap = physics.dtCap * 1000;
  // A display that saves power runs at 30 Hz. A cap set to just that length costs it no speed.
  if (cap >= 30 && cap < 36) return 36;
  // A coarse clock reads a frame at the cap a little short.
  return cap * 0.98;
}

ObservedReplay observeReplay(const Course& course, const Recording& recording) {
  Replayer replayer(course, recording);
  CheckWatcher watcher(recording.checks);
  const auto playTo = [&](std::size_t frames) {
    for (std::size_t check = watcher.nextFrame(); check < frames; check = watcher.nextFrame()) {
      replayer.playTo(check + 1);
      if (replayer.played() <= check) return;
      watcher.compare(check, replayer.runner());
    }
    replayer.playTo(frames);
  };

  std::vector<TakeOff> takeOffs;
  takeOffs.reserve(recording.presses.size());
  for (const std::uint32_t frame : recording.presses) {
    playTo(frame);
    if (replayer.done()) break;
    const Runner before = replayer.runner();
    replayer.step();
    takeOffs.push_back({frame, before.grounded, before.x, replayer.runner().x});
  }
  playTo(recording.frames.size());
  if (replayer.runner().ended()) watcher.compare(UINT32_MAX, replayer.runner());

  const std::span frames = recording.frames;
  const auto unplayed = frames.subspan(replayer.played());
  return {replayer.outcome(), watcher.desync, std::move(takeOffs),
          std::accumulate(unplayed.begin(), unplayed.end(), replayer.clocks().wallMs) / 1000,
          countFramesFrom(frames.first(replayer.played()), slowFrameMs(course.rules().physics))};
}

}  // namespace courselab
