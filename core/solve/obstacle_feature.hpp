#pragma once

#include "core/course/feature.hpp"
#include "core/solve/obstacles.hpp"

namespace courselab {

/// The obstacle as something to select. It may have been found before the latest edit of the course.
Feature featureOfObstacle(const Course& course, const Obstacle& obstacle);

}  // namespace courselab
