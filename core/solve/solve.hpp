#pragma once

#include <optional>

#include "core/sim/recording.hpp"
#include "core/solve/obstacles.hpp"

// What can be done on one day at one frame rate: see docs/solver.md. Every function throws an Error when the game
// has its own physics or the search passes a limit.

namespace courselab {

struct Reach {
  bool finishable = false;
  /// The greatest distance that any presses give.
  double distance = 0;
  /// The last obstacle that the best attempt meets, when it cannot finish.
  std::optional<Obstacle> blocker;
  /// The obstacle before it, when that is so near that the two must be taken as one.
  std::optional<Obstacle> leadIn;

  bool operator==(const Reach&) const = default;
};

/// "a hole 11.2 m wide, 6.8 m after a wall 2.5 m high". Only for a reach with a blocker.
Message describeBlock(const Reach& reach);

/// Consecutive frames in which a press keeps the best reach.
struct Window {
  std::uint32_t firstFrame = 0;
  /// Zero when there is no window.
  std::uint32_t frames = 0;
  /// Where the runner is when the first and the last of the frames begin.
  double from = 0;
  double to = 0;
  /// The time since the start when the first frame begins, and how long all of them last.
  double startMs = 0;
  double ms = 0;

  bool empty() const { return frames == 0; }
  bool operator==(const Window&) const = default;
};

/// How one obstacle is passed without losing the best reach.
struct Passage {
  Obstacle obstacle;
  /// The longest run of take-offs, with an air jump to follow where it helps.
  Window window;
  /// The same without an air jump.
  Window singleJump;
  /// False when running on or dropping down will do.
  bool needsPress = true;
  /// The fewest air jumps that will do.
  int airJumps = 0;

  bool needsAirJump() const { return airJumps > 0; }
  bool operator==(const Passage&) const = default;
};

struct Solution {
  double hz = defaultHz;
  Reach reach;
  /// Gives the reach in `replay`, with few presses, each in the middle of what the one before leaves it.
  Recording line;
  /// The obstacles before the blocker or the finish, in order.
  std::vector<Passage> passages;

  /// The passage with the shortest window among those that need a press, from `from` to `to` metres. May be null.
  const Passage* tightest(double from = 0, double to = std::numeric_limits<double>::infinity()) const;
  bool operator==(const Solution&) const = default;
};

/// The reach alone, which is far quicker than a whole solution.
Reach findReach(const Course& course, const Pace& pace);
Reach findReach(const Course& course, double hz = defaultHz);

Solution solveDay(const Course& course, const Pace& pace);
Solution solveDay(const Course& course, double hz = defaultHz);

/// `Solution::line` alone.
Recording findBestLine(const Course& course, double hz = defaultHz);

}  // namespace courselab
