#pragma once

#include <optional>

#include "core/sim/replay.hpp"

namespace courselab {

/// The first `checks` entry that disagrees with the replay.
struct Desync {
  /// Into `Recording::checks`.
  std::size_t index = 0;
  Check check;
  Runner replayed;
  /// The distance agrees and the height does not, or the device played on where the replay had ended.
  bool otherTerrain = false;
};

/// Where a press took effect.
struct TakeOff {
  std::uint32_t frame = 0;
  bool fromGround = true;
  /// Before the frame of the press, and after it.
  double x = 0;
  double xAfter = 0;
};

/// All that the audit needs from one pass over a recording.
struct ObservedReplay {
  Outcome outcome;
  std::optional<Desync> desync;
  std::vector<TakeOff> takeOffs;
  /// The sum of all frames, uncapped.
  double wallSeconds = 0;
  /// Frames played that were `slowFrameMs` or longer.
  std::size_t slowFrames = 0;
};

/// The length from which a frame counts as at the cap.
double slowFrameMs(const Physics& physics);

ObservedReplay observeReplay(const Course& course, const Recording& recording);

}  // namespace courselab
