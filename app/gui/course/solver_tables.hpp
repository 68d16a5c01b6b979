#pragma once

#include "app/gui/course/day_analysis.hpp"

namespace courselab::gui {

/// Every obstacle with its take-off window, in order of place or tightest first.
class ObstacleTable {
 public:
  void draw(Session& session, const DayAnalysis& analysis);

 private:
  bool tightestFirst_ = true;
  std::pair<CoursePtr, double> sortedFor_;
  std::vector<std::size_t> order_;
};

/// The four frame rates side by side, with the obstacles that only some can pass.
void drawRateTable(Session& session, const DayAnalysis& analysis);

}  // namespace courselab::gui
