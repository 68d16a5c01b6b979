#pragma once

#include <algorithm>

#include "core/sim/footing.hpp"
#include "core/sim/speedometer.hpp"

// One frame, in the steps of docs/model.md. The order of every operation is part of the result.

namespace courselab {

inline double frameSeconds(double ms, const Physics& physics) {
  return std::min(ms / 1000, physics.dtCap);
}

/// Returns whether the press made a jump.
inline bool press(Runner& runner, const Physics& physics) {
  if (runner.grounded) {
    runner.vy = physics.jump;
  } else if (runner.air < physics.airJumps) {
    runner.vy = physics.airJump;
    ++runner.air;
  } else {
    return false;
  }
  return true;
}

inline double movedOn(double x, double speed, double dt) {
  return x + (speed * dt);
}

inline void fly(Runner& runner, const Physics& physics, double dt) {
  runner.vy -= physics.gravity * dt;
  runner.y += runner.vy * dt;
  runner.grounded = false;
}

/// `before` is the height before `fly`.
inline void meetFloor(Runner& runner, const Physics& physics, double before, double floor) {
  if (!(runner.y <= floor)) return;
  if (before < floor - physics.stepUp) {
    runner.ending = Ending::Crash;
    return;
  }
  runner.y = floor;
  if (runner.vy <= 0) {
    runner.vy = 0;
    runner.air = 0;
    runner.grounded = true;
  }
}

inline void meetBoxes(Runner& runner, const Physics& physics, double before, const Footing& footing) {
  const bool plain = footing.plain();
  meetFloor(runner, physics, before, plain ? footing.floor() : footing.floorFor(std::max(before, runner.y)));
  if (!plain && footing.touchesHazard(runner.y)) runner.ending = Ending::Crash;
}

inline void meetBounds(Runner& runner, const Physics& physics, double maxDistance) {
  if (runner.ended()) return;
  if (runner.y < physics.killY) {
    runner.ending = Ending::Fall;
  } else if (runner.x >= maxDistance) {
    runner.ending = Ending::Finish;
  }
}

/// Plays one run on a course, which must outlive it, frame by frame from the start.
class Stepper {
 public:
  explicit Stepper(const Course& course)
      : physics_(course.rules().physics),
        maxDistance_(course.length()),
        speedometer_(course.game->speed()),
        footing_(course),
        ownStep_(course.game->hasOwnStep() ? course.game->code()->beginRun(course) : OwnStep()) {}

  /// The runner is the caller's, so that a tight loop can keep it in registers.
  void step(Runner& runner, double ms, bool pressed) {
    const double dt = frameSeconds(ms, physics_);
    if (ownStep_) [[unlikely]] {
      runner = ownStep_(runner, dt, pressed);
      return;
    }
    stepTo(runner, movedOn(runner.x, speedometer_.at(runner.x), dt), dt, pressed);
  }

  /// The rest of a step under the rules' physics, when its length and where it ends are known.
  void stepTo(Runner& runner, double x, double dt, bool pressed) {
    if (pressed) press(runner, physics_);
    runner.x = x;
    const double before = runner.y;
    fly(runner, physics_, dt);
    footing_.moveTo(runner.x);
    meetBoxes(runner, physics_, before, footing_);
    meetBounds(runner, physics_, maxDistance_);
  }

  /// The boxes level with the runner after the last step. A game's own physics leaves it empty.
  const Footing& footing() const { return footing_; }

 private:
  Physics physics_;
  double maxDistance_;
  Speedometer speedometer_;
  Footing footing_;
  OwnStep ownStep_;
};

}  // namespace courselab
