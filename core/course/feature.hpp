#pragma once

#include "core/course/course.hpp"
#include "core/text/message.hpp"

namespace courselab {

/// Something on the course that can be pointed at: a box, or the hole at a segment's start.
struct Feature {
  /// Nothing for the runway.
  std::optional<std::size_t> segment;
  /// Nothing for a hole.
  std::optional<std::size_t> box;
  /// The draw that sized it.
  std::optional<std::size_t> draw;

  bool operator==(const Feature&) const = default;
};

/// The feature at or under a point. Narrow boxes are hit from `slack` metres away.
std::optional<Feature> featureAt(const Course& course, double x, double y, double slack);

Feature featureOfBox(const Course& course, std::size_t box);

/// What a draw of the course shaped, or its segment's first box.
Feature featureOfDraw(const Course& course, std::size_t draw);

/// The stretch of course that it covers.
Range extentOf(const Course& course, const Feature& feature);

/// "Wall, 1.08 m high"
Message describeFeature(const Course& course, const Feature& feature);

}  // namespace courselab
