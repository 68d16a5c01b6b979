#include "app/gui/calendar/day_table.hpp"

#include "app/gui/shell/day_bar.hpp"
#include "app/gui/widgets/landmarks.hpp"
#include "app/gui/widgets/tables.hpp"
#include "app/gui/widgets/text.hpp"

namespace courselab::gui {
namespace {

constexpr int firstMeasureColumn = 2;

/// The slider runs from the easiest day, where it filters nothing, to the hardest.
void drawThreshold(DayFilter& filter, Range range) {
  if (harderWhenSmaller(filter.measure)) std::swap(range.low, range.high);
  const MeasureInfo& info = measureInfo(filter.measure);
  double value = filter.threshold.value_or(range.low);
  ImGui::SetNextItemWidth(px(130));
  if (ImGui::SliderScalar("##threshold", ImGuiDataType_Double, &value, &range.low, &range.high, "",
                          ImGuiSliderFlags_NoRoundToFormat | ImGuiSliderFlags_NoInput)) {
    filter.threshold = value == range.low ? std::nullopt : std::optional(value);
  }
  landmark("calendar.threshold");
  ImGui::SameLine();
  const auto* key = !filter.threshold                   ? "calendar.anyValue"
                    : harderWhenSmaller(filter.measure) ? "calendar.atMost"
                                                        : "calendar.atLeast";
  text(tr(key, Message(info.nameKey), Message(info.valueKey, value)), filter.threshold ? 0 : palette().dim);
}

void drawDayFilter(Calendar& calendar, std::size_t listed) {
  checkbox("calendar.blockedOnly", calendar.filter.blockedOnly);
  if (const std::vector values = sortedValues(calendar.scan.days(), calendar.filter.measure); !values.empty()) {
    toolbarGap();
    drawThreshold(calendar.filter, {values.front(), values.back()});
  }
  const std::string count = tr("calendar.listed", listed, calendar.scan.days().size());
  ImGui::SameLine();
  alignRight(textWidth(count) + buttonWidth("calendar.csv", "download") + px(12));
  dimText(count);
  ImGui::SameLine();
  Session& session = calendar.session;
  const Command& exporting = session.command("calendar.exportCsv");
  ImGui::BeginDisabled(!exporting.isEnabled());
  if (button("calendar.csv", "download")) session.run(exporting);
  ImGui::EndDisabled();
}

bool beginDayTable() {
  std::vector<Column> columns{{"calendar.date", 120, false, ImGuiTableColumnFlags_DefaultSort},
                              {"calendar.reach", 84, true}};
  for (const MeasureInfo& info : measureTable()) {
    const auto hardestFirst = harderWhenSmaller(info.measure) ? 0 : ImGuiTableColumnFlags_PreferSortDescending;
    columns.push_back({info.nameKey, (textWidth(tr(info.nameKey)) / px(1)) + 20, true, hardestFirst});
  }
  columns.push_back({"calendar.notes", 0, false, ImGuiTableColumnFlags_NoSort});
  return beginTable("days", columns, ImGuiTableFlags_Sortable);
}

DayOrder chosenOrder() {
  const ImGuiTableSortSpecs* specs = ImGui::TableGetSortSpecs();
  if (specs == nullptr || specs->SpecsCount == 0) return {};
  const int column = specs->Specs[0].ColumnIndex;
  return {static_cast<DayOrder::By>(std::min(column, firstMeasureColumn)),
          measureTable()[std::max(column - firstMeasureColumn, 0)].measure,
          specs->Specs[0].SortDirection == ImGuiSortDirection_Descending};
}

void drawDayRow(const Calendar& calendar, const DaySummary& day) {
  const ImU32 ink = day.blocked() ? palette().bad : 0;
  text(tr(dayTitle(day.seed)), ink);
  ImGui::TableNextColumn();
  numberText(wholeMetres(day.worstReach().distance), day.blocked() ? ink : palette().dim);
  for (const MeasureInfo& info : measureTable()) {
    ImGui::TableNextColumn();
    numberText(measureText(day, info.measure));
  }
  ImGui::TableNextColumn();
  const float width = ImGui::GetContentRegionAvail().x;
  if (day.blocked()) {
    fittedText(withIcon("x", blockedRates(day) + " Hz"), width, ink);
  } else if (calendar.scan.warnsOfOverlap(day.seed)) {
    fittedText(withIcon("copy", tr("calendar.legendOverlap")), width, palette().warning);
  } else if (calendar.session.editor.rules().patches.contains(day.seed)) {
    fittedText(withIcon("pencil", tr("calendar.legendPatched")), width, palette().good);
  }
}

}  // namespace

void drawDayTable(Calendar& calendar) {
  const std::vector days = listDays(calendar.scan.days(), calendar.filter, calendar.order);
  drawDayFilter(calendar, days.size());
  if (!beginDayTable()) return;
  calendar.order = chosenOrder();
  const auto selected = std::ranges::find(days, calendar.session.seed(), &DaySummary::seed);
  // Only a table in order of date follows the selection. A ranking starts with its worst.
  const bool follows = selected != days.end() && calendar.order.by == DayOrder::By::Date;
  const auto current = follows ? std::optional<std::size_t>(selected - days.begin()) : std::nullopt;
  const auto clicked = tableRows("days", days.size(), current, [&](std::size_t row) {
    if (!follows && days[row]->seed == calendar.session.seed())
      ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg1, faded(palette().accent, 0.2F));
    drawDayRow(calendar, *days[row]);
  });
  if (ImGui::TableGetSortSpecs() != nullptr && std::exchange(ImGui::TableGetSortSpecs()->SpecsDirty, false))
    ImGui::SetScrollY(0);
  ImGui::EndTable();
  if (clicked) calendar.select(days[*clicked]->seed);
}

}  // namespace courselab::gui
