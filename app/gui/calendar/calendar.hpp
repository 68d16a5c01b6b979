#pragma once

#include "app/gui/calendar/day_scan.hpp"
#include "core/solve/day_list.hpp"

namespace courselab::gui {

/// How a measure is named and written.
struct MeasureInfo {
  DayMeasure measure;
  std::string_view nameKey;
  std::string_view valueKey;
  std::string_view helpKey;
};

std::span<const MeasureInfo> measureTable();
const MeasureInfo& measureInfo(DayMeasure measure);

/// With its unit, or a dash.
std::string measureText(const DaySummary& day, DayMeasure measure);

/// Rounded down, so that a blocked day never seems to reach the finish.
std::string wholeMetres(double metres);

/// "30, 60": the rates at which the day cannot be finished.
std::string blockedRates(const DaySummary& day);

/// What the Calendar's panels share, and what they can ask for. The selected day is the session's.
class Calendar {
 public:
  explicit Calendar(Session& shared);

  Session& session;
  DayScan scan;
  DayFilter filter;
  DayOrder order;
  bool wholeYear = true;
  /// The day that the selected one is compared with.
  std::optional<Seed> pinned;

  std::chrono::year_month month() const { return month_; }
  Message title() const;
  /// By years or by months, as shown.
  void turn(int pages);
  void showMonth(std::chrono::year_month month);
  void update();

  std::vector<Seed> blockedDays() const;
  bool canRepair() const;
  /// Patches the blocked days of the period, as one undo step.
  void repair();

  void select(Seed day);
  /// Plays the best attempt from just before the day's trouble spot.
  void watch(const DaySummary& day);
  /// Shows that spot in the Course workspace.
  void edit(const DaySummary& day);

 private:
  std::vector<Seed> period() const;

  std::chrono::year_month month_;
  Seed followed_ = 0;
  JobPtr repairing_;
  JobPtr watching_;
};

}  // namespace courselab::gui
