#include "core/solve/day_list.hpp"

namespace courselab {

std::optional<double> measureOf(const DaySummary& day, DayMeasure measure) {
  switch (measure) {
    case DayMeasure::Tightest:
      return day.whole.tightest.transform([](const Passage& passage) { return passage.window.ms; });
    case DayMeasure::WidestHole:
      return day.widestHole ? day.widestHole->width() : 0;
    case DayMeasure::Opening:
      return day.opening.difficulty;
    default:
      return day.whole.difficulty;
  }
}

std::optional<Obstacle> troubleSpot(const DaySummary& day, DayMeasure measure) {
  if (day.blocked()) return day.worstReach().blocker;
  if (measure == DayMeasure::WidestHole) return day.widestHole;
  const Demands& demands = measure == DayMeasure::Opening ? day.opening : day.whole;
  return demands.tightest.transform([](const Passage& passage) { return passage.obstacle; });
}

bool DayFilter::keeps(const DaySummary& day) const {
  if (blockedOnly && !day.blocked()) return false;
  if (!threshold) return true;
  const std::optional<double> value = measureOf(day, measure);
  return value && (harderWhenSmaller(measure) ? *value <= *threshold : *value >= *threshold);
}

std::vector<const DaySummary*> listDays(std::span<const DaySummary> days, const DayFilter& filter,
                                        const DayOrder& order) {
  std::vector<const DaySummary*> listed;
  for (const DaySummary& day : days) {
    if (filter.keeps(day)) listed.push_back(&day);
  }
  std::ranges::sort(listed, {}, [&](const DaySummary* day) {
    double key = day->seed;
    if (order.by == DayOrder::By::Reach) key = day->worstReach().distance - (day->blocked() ? 1e-6 : 0);
    if (order.by == DayOrder::By::Measure)
      key = measureOf(*day, order.measure).value_or(std::numeric_limits<double>::infinity());
    return std::pair(order.descending ? -key : key, day->seed);
  });
  return listed;
}

std::vector<double> sortedValues(std::span<const DaySummary> days, DayMeasure measure) {
  std::vector<double> values;
  for (const DaySummary& day : days) {
    if (const std::optional<double> value = measureOf(day, measure)) values.push_back(*value);
  }
  std::ranges::sort(values);
  return values;
}

}  // namespace courselab
