#include "core/sim/replay.hpp"

namespace courselab {

Outcome replay(const Course& course, const Recording& recording) {
  Replayer replayer(course, recording);
  replayer.playTo(recording.frames.size());
  return replayer.outcome();
}

}  // namespace courselab
