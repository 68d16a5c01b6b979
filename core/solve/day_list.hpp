#pragma once

#include "core/solve/scan.hpp"

namespace courselab {

/// What days can be sorted and filtered by. They need a scan with windows.
enum class DayMeasure : std::uint8_t { Difficulty, Tightest, WidestHole, Opening };

/// Nothing for the tightest window of a day that needs no press.
std::optional<double> measureOf(const DaySummary& day, DayMeasure measure);

/// Only a window is harder when it is smaller.
constexpr bool harderWhenSmaller(DayMeasure measure) {
  return measure == DayMeasure::Tightest;
}

/// The obstacle to look at: what blocks the day at some rate, or else what the measure is about.
std::optional<Obstacle> troubleSpot(const DaySummary& day, DayMeasure measure);

struct DayFilter {
  bool blockedOnly = false;
  DayMeasure measure = DayMeasure::Difficulty;
  /// Keeps the days that are at least this hard by the measure.
  std::optional<double> threshold;

  bool keeps(const DaySummary& day) const;
};

struct DayOrder {
  enum class By : std::uint8_t { Date, Reach, Measure };

  By by = By::Date;
  DayMeasure measure = DayMeasure::Difficulty;
  bool descending = false;
};

/// The days that the filter keeps, in that order and then by date.
std::vector<const DaySummary*> listDays(std::span<const DaySummary> days, const DayFilter& filter,
                                        const DayOrder& order);

/// The values of those days that have one, least first.
std::vector<double> sortedValues(std::span<const DaySummary> days, DayMeasure measure);

}  // namespace courselab
