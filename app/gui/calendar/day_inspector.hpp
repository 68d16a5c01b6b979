#pragma once

#include "app/gui/calendar/calendar.hpp"
#include "core/solve/difficulty.hpp"

namespace courselab::gui {

/// One day solved in full, in the background, for its curve and its picture.
class DayDetail {
 public:
  struct Solved {
    CoursePtr course;
    std::vector<DifficultyPoint> curve;
    DaySummary summary;
  };

  void follow(Session& session, std::optional<Seed> day);
  /// Null until it is done, and when the solver refuses.
  const Solved* solved() const { return solved_ ? &*solved_ : nullptr; }

 private:
  GamePtr game_;
  std::optional<Seed> day_;
  JobPtr job_;
  std::optional<Solved> solved_;
};

/// The selected day, alone or beside the pinned one.
class DayInspector {
 public:
  explicit DayInspector(Calendar& calendar) : calendar_(calendar) {}

  void update();
  void draw();

 private:
  Calendar& calendar_;
  DayDetail selected_;
  DayDetail pinned_;
};

}  // namespace courselab::gui
