#pragma once

#include "core/trace/difference.hpp"

namespace courselab {

struct FrameComparison {
  std::vector<Difference> differences;
  /// Frames that could be compared.
  std::size_t compared = 0;
};

/// For a frame of `a` with numbers that are not all the same.
Difference stateDifference(const Outline& a, std::size_t frame, std::vector<NumberPair> numbers);

/// Two attempts' frames, field by field for as long as their lengths agree. After that the bits cannot agree, and only
/// the distance at equal times is compared.
FrameComparison diffFrames(const Outline& a, const Outline& b, double dtCap);

/// An attempt's `x`, `y` and `vy` against our physics, with each press inferred. A field is judged only once it has
/// followed the physics for a few frames, or fits a known fault: it may be in the game's own units.
FrameComparison checkFrames(const Outline& a, const Course& course);

}  // namespace courselab
