#include "core/solve/obstacle_feature.hpp"

namespace courselab {

Feature featureOfObstacle(const Course& course, const Obstacle& obstacle) {
  const bool hole = obstacle.kind == ObstacleKind::Hole;
  if (!hole && static_cast<std::size_t>(obstacle.box) < course.boxes.size() &&
      course.boxes[obstacle.box].x0 == obstacle.x0) {
    return featureOfBox(course, obstacle.box);
  }
  return featureAt(course, std::min(obstacle.x0 + 1e-6, obstacle.x1), hole ? bottomless : 1e9, 0).value_or(Feature());
}

}  // namespace courselab
