#include "core/guide/days_csv.hpp"

#include <fmt/format.h>

#include "core/guide/text_table.hpp"

namespace courselab {

std::string daysCsv(std::span<const DaySummary> days, const ScanOptions& options, Language language) {
  TextTable table{.rows = std::vector<std::vector<std::string>>(days.size() + 1)};
  const auto column = [&](const Message& heading, auto cell) {
    table.rows[0].push_back(heading.text(language));
    for (std::size_t row = 0; row < days.size(); ++row) table.rows[row + 1].push_back(cell(days[row]));
  };
  const auto number = [](double value) { return fmt::format("{:.2f}", value); };
  column(Message("days.date"), [](const DaySummary& day) { return seedText(day.seed); });
  column(Message("days.finishable"),
         [&](const DaySummary& day) { return Message(day.blocked() ? "days.no" : "days.yes").text(language); });
  if (options.allRates) {
    for (std::size_t rate = 0; rate < comparedRates.size(); ++rate) {
      column(Message("days.reachAt", comparedRates[rate]),
             [&](const DaySummary& day) { return number(day.reachByRate[rate].distance); });
    }
  }
  if (!options.allRates || !std::ranges::contains(comparedRates, options.hz)) {
    column(Message("days.reachAt", options.hz), [&](const DaySummary& day) { return number(day.reach.distance); });
  }
  column(Message("guide.widestHole"),
         [&](const DaySummary& day) { return day.widestHole ? number(day.widestHole->width()) : ""; });
  if (options.windows) {
    column(Message("days.difficulty"), [&](const DaySummary& day) { return number(day.whole.difficulty); });
    column(Message("days.tightest"),
           [&](const DaySummary& day) { return day.whole.tightest ? number(day.whole.tightest->window.ms) : ""; });
    column(Message("days.tightestAt"),
           [&](const DaySummary& day) { return day.whole.tightest ? number(day.whole.tightest->obstacle.x0) : ""; });
    column(Message("days.opening"), [&](const DaySummary& day) { return number(day.opening.difficulty); });
  }
  column(Message("days.blocker"), [&](const DaySummary& day) {
    const Reach& worst = day.worstReach();
    return worst.blocker ? describeBlock(worst).text(language) : "";
  });
  return csvOf(table);
}

}  // namespace courselab
