#pragma once

#include "core/sim/replay.hpp"

namespace courselab {

/// A replay that can be looked at anywhere. A *position* counts frames played: 0 is the start, and frame `f` leads
/// from position `f` to `f + 1`. Every state is kept, since a game's own physics cannot resume from a snapshot.
class Playback {
 public:
  Playback(CoursePtr course, Recording recording);

  const CoursePtr& course() const { return course_; }
  const Recording& recording() const { return recording_; }
  const Outcome& outcome() const { return outcome_; }
  /// The last position.
  std::size_t end() const { return outcome_.frames; }

  const Runner& runnerAt(std::size_t position) const { return runners_[position]; }
  /// Game time, which counts capped frames.
  double secondsAt(std::size_t position) const { return seconds_[position]; }

  /// The last position reached by that time, and the first that has come that far.
  std::size_t positionAtTime(double seconds) const;
  std::size_t positionAtDistance(double x) const;

  bool pressedIn(std::size_t frame) const;
  /// Whether the press in that frame changed anything.
  bool jumpedIn(std::size_t frame) const;
  bool cappedIn(std::size_t frame) const;

  /// Frames that were played and are capped, of no length, or long beside the usual: dropped or stalled ones.
  const std::vector<std::uint32_t>& oddFrames() const { return oddFrames_; }
  bool isLong(double ms) const { return ms > 1.75 * usualMs_; }
  /// The median frame.
  double usualMs() const { return usualMs_; }

 private:
  void findOddFrames();

  CoursePtr course_;
  Recording recording_;
  Outcome outcome_;
  std::vector<Runner> runners_;
  std::vector<double> seconds_;
  std::vector<std::uint32_t> oddFrames_;
  double usualMs_ = 0;
};

/// Adds or removes the press in a frame.
void setPressed(Recording& recording, std::uint32_t frame, bool pressed);

/// Adds frames of `ms` without presses until the run ends, to see what an edited run would have come to.
void playOut(const Course& course, Recording& recording, double ms);

}  // namespace courselab
