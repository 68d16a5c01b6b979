#pragma once

#include "app/gui/view/series.hpp"
#include "core/sim/playback.hpp"

namespace courselab::gui {

/// A playback with its values laid along the course, ready to draw.
struct Reel : Playback {
  Reel(CoursePtr onCourse, Recording played) : Playback(std::move(onCourse), std::move(played)) {
    for (std::size_t position = 0; position <= end(); ++position) {
      heights.add(runnerAt(position).x, runnerAt(position).y);
      if (position > 0) frameLengths.add(runnerAt(position).x, recording().frames[position - 1]);
    }
  }

  /// One for each position.
  Series heights;
  /// One for each frame, where it ends.
  Series frameLengths;
};

}  // namespace courselab::gui
