#pragma once

#include "core/course/course.hpp"
#include "core/course/table_terrain.hpp"
#include "core/text/message.hpp"

namespace courselab {

/// What became of one draw, in words.
struct DrawStory {
  /// The range that it was spread over, or the chance that it was rolled against. Empty for other draws.
  Message range;
  Message result;
};

DrawStory tellDraw(const Course& course, std::size_t draw);

/// The range that a role's draw is spread over in a stage. A roll has none.
std::optional<Range> rangeOf(DrawRole role, const Terrain& terrain, const Stage& stage);

std::optional<std::size_t> drawWithRole(const Course& course, std::size_t segment, DrawRole role);

/// The height of the ground that a segment of the table begins from.
double topBefore(const Course& course, std::size_t segment);

/// A segment of the table as far as its first `drawsTaken` draws decide it: nothing is rolled before its draw, and
/// sizes not yet drawn are their least.
SegmentShape shapeSoFar(const Course& course, std::size_t segment, std::size_t drawsTaken);

}  // namespace courselab
