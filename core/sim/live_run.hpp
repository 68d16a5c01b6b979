#pragma once

#include "core/sim/frame.hpp"
#include "core/sim/recording.hpp"

namespace courselab {

/// A run being played by hand, recorded as it goes.
class LiveRun {
 public:
  explicit LiveRun(CoursePtr course) : course_(std::move(course)), stepper_(*course_) {}

  const CoursePtr& course() const { return course_; }
  const Runner& runner() const { return runner_; }
  const Recording& recording() const { return recording_; }
  /// Wall time.
  double seconds() const { return totalMs_ / 1000; }
  bool over() const { return runner_.ended() || recording_.frames.size() == maxFrames; }

  void step(double ms, bool pressed);

 private:
  CoursePtr course_;
  Stepper stepper_;
  Runner runner_;
  Recording recording_;
  double totalMs_ = 0;
};

}  // namespace courselab
