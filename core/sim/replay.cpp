#include "core/sim/replay.hpp"

namespace courselab {

Outcome replay(const Course& course, const Recording& recording) {
  return replay(course, recording, [](std::size_t, const Runner&, bool) {});
}

}  // namespace courselab
