#include "core/sim/footing.hpp"

#include <algorithm>

namespace courselab {

Footing::Footing(const Course& course) : course_(&course), halfWidth_(course.rules().physics.halfWidth) {}

void Footing::update(double x) {
  constexpr double never = std::numeric_limits<double>::infinity();
  for (nextStart_ = never; entered_ < course_->obstacles.size(); ++entered_) {
    const Box& box = course_->boxes[course_->obstacles[entered_]];
    if (!(box.x0 < x + halfWidth_)) {
      nextStart_ = box.x0;
      break;
    }
    here_.push_back(&box);
  }
  std::erase_if(here_, [&](const Box* box) { return !(box->x1 > x - halfWidth_); });

  nextEnd_ = never;
  floor_ = bottomless;
  plain_ = true;
  for (const Box* box : here_) {
    nextEnd_ = std::min(nextEnd_, box->x1);
    if (box->kind == BoxKind::Solid && box->bottom == bottomless) {
      floor_ = std::max(floor_, box->top);
    } else {
      plain_ = false;
    }
  }
}

double Footing::floorFor(double height) const {
  double highest = bottomless;
  for (const Box* box : here_) {
    if (box->kind == BoxKind::Solid && height >= box->bottom) highest = std::max(highest, box->top);
  }
  return highest;
}

bool Footing::touchesHazard(double y) const {
  return std::ranges::any_of(
      here_, [y](const Box* box) { return box->kind == BoxKind::Hazard && y <= box->top && y >= box->bottom; });
}

}  // namespace courselab
