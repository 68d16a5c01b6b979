#include "app/gui/calendar/heat_map.hpp"

#include <fmt/format.h>
#include <imgui_internal.h>

#include "app/gui/shell/day_bar.hpp"
#include "app/gui/view/strip.hpp"
#include "app/gui/widgets/landmarks.hpp"
#include "app/gui/widgets/text.hpp"

namespace courselab::gui {
namespace {

namespace chrono = std::chrono;

/// Red is kept for blocked days.
ImU32 heatColour(float heat) {
  return blend(palette().raised, palette().accent, 0.04F + (0.8F * heat * heat));
}

void drawPatchMark(ImDrawList* list, ImVec2 corner, ImU32 colour) {
  list->AddTriangleFilled(corner, corner + ImVec2(0, px(8)), corner - ImVec2(px(8), 0), colour);
}

class HeatMap {
 public:
  explicit HeatMap(Calendar& calendar)
      : calendar_(calendar), measure_(calendar.filter.measure), values_(sortedValues(calendar.scan.days(), measure_)) {}

  void drawYear(ImVec2 origin, ImVec2 size) {
    const float nameWidth = px(46);
    const ImVec2 cell((size.x - nameWidth) / 31, size.y / 12);
    for (unsigned month = 1; month <= 12; ++month) {
      const chrono::year_month shown = calendar_.month().year() / chrono::month(month);
      const ImVec2 row = origin + ImVec2(0, cell.y * static_cast<float>(month - 1));
      const Strip name = place(fmt::format("calendar.month/{}", month), row, {nameWidth, cell.y});
      if (ImGui::IsItemClicked())
        calendar_.session.later([&calendar = calendar_, shown] { calendar.showMonth(shown); });
      tooltip(tr(monthTitle(shown)));
      name.caption({name.min.x + px(2), name.min.y + (name.height() / 2)},
                   tr("calendar.shortMonth", monthName(shown.month())),
                   ImGui::IsItemHovered() ? palette().accent : palette().dim, {0, 0.5F});
      for (unsigned day = 1; day <= static_cast<unsigned>((shown / chrono::last).day()); ++day) {
        drawDay(shown / chrono::day(day), row + ImVec2(nameWidth + (cell.x * static_cast<float>(day - 1)), 0), cell);
      }
    }
  }

  void drawMonth(ImVec2 origin, ImVec2 size) {
    const Day first = calendar_.month() / 1;
    const unsigned lead = chrono::weekday(first).c_encoding();
    const auto days = static_cast<unsigned>((calendar_.month() / chrono::last).day());
    const unsigned weeks = (lead + days + 6) / 7;
    const float headHeight = px(20);
    const ImVec2 cell(size.x / 7, (size.y - headHeight) / static_cast<float>(weeks));
    const Strip head{ImGui::GetWindowDrawList()};
    for (unsigned column = 0; column < 7; ++column) {
      head.caption(origin + ImVec2((cell.x * static_cast<float>(column)) + px(6), 0),
                   tr(weekdayName(chrono::weekday(column))), palette().dim);
    }
    for (unsigned day = 0; day < days; ++day) {
      const auto [week, column] = std::div(static_cast<int>(lead + day), 7);
      drawDay(first + chrono::days(day), origin + ImVec2(0, headHeight) + (cell * ImVec2(column, week)), cell);
    }
  }

  void drawLegend() const {
    const UseFace small(Face::Small);
    if (!values_.empty()) {
      const bool reversed = harderWhenSmaller(measure_);
      dimSmall(tr(measureInfo(measure_).valueKey, reversed ? values_.back() : values_.front()));
      const Strip bar = swatch(px(64));
      bar.list->AddRectFilledMultiColor(bar.min, bar.max, heatColour(0), heatColour(1), heatColour(1), heatColour(0));
      dimSmall(tr(measureInfo(measure_).valueKey, reversed ? values_.front() : values_.back()), px(22));
    }
    const Strip blocked = swatch(px(16));
    blocked.list->AddRectFilled(blocked.min, blocked.max, palette().bad, px(2));
    blocked.caption((blocked.min + blocked.max) / 2, icon("x"), palette().onAccent, {0.5F, 0.5F});
    dimSmall(tr("calendar.legendBlocked"), px(16));
    tooltip(tr("calendar.legendBlockedTip"));
    const Strip patched = swatch(px(16));
    patched.list->AddRectFilled(patched.min, patched.max, heatColour(0), px(2));
    drawPatchMark(patched.list, {patched.max.x, patched.min.y}, palette().good);
    dimSmall(tr("calendar.legendPatched"), px(16));
    const Strip shared = swatch(px(16));
    shared.list->AddRectFilled(shared.min, shared.max, heatColour(0), px(2));
    drawOverlapMark(shared);
    dimSmall(tr("calendar.legendOverlap"));
    tooltip(tr("calendar.legendOverlapTip"));
  }

 private:
  static void dimSmall(std::string_view words, float gap = -1) {
    text(words, palette().dim, Face::Small);
    ImGui::SameLine(0, gap);
  }

  static Strip swatch(float width) {
    ImGui::Dummy({width, ImGui::GetFontSize()});
    const Strip strip{ImGui::GetWindowDrawList(), ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
    ImGui::SameLine();
    return strip;
  }

  static void drawOverlapMark(const Strip& cell) {
    cell.list->AddRectFilled({cell.min.x, cell.max.y - px(3)}, cell.max, palette().warning);
  }

  static Strip place(const std::string& name, ImVec2 at, ImVec2 size) {
    ImGui::SetCursorScreenPos(at);
    ImGui::InvisibleButton(name.c_str(), ImMax(size, ImVec2(1, 1)));
    landmark(name);
    return {ImGui::GetWindowDrawList(), ImFloor(at), ImFloor(at + size) - ImFloor(ImVec2(px(2), px(2)))};
  }

  /// By rank, so that one extreme day does not wash out the rest.
  float heatOf(const DaySummary& day) const {
    const std::optional<double> value = measureOf(day, measure_);
    if (!value || values_.size() < 2) return 0;
    const auto [first, end] = std::ranges::equal_range(values_, *value);
    const auto share = static_cast<float>((first - values_.begin()) + (end - 1 - values_.begin())) / 2 /
                       static_cast<float>(values_.size() - 1);
    return harderWhenSmaller(measure_) ? 1 - share : share;
  }

  void drawDay(Day date, ImVec2 at, ImVec2 size) {
    const Seed seed = seedOf(date);
    const Strip cell = place(fmt::format("calendar/{}", seed), at, size);
    const DaySummary* day = calendar_.scan.find(seed);
    const bool hovered = ImGui::IsItemHovered();
    if (hovered) respond(seed, day);

    const Palette& p = palette();
    ImU32 fill = faded(p.raised, 0.3F);
    ImU32 ink = faded(p.dim, 0.5F);
    if (day != nullptr && calendar_.filter.keeps(*day)) {
      fill = day->blocked() ? p.bad : heatColour(heatOf(*day));
      ink = day->blocked() || heatOf(*day) > 0.88F ? p.onAccent : p.text;
    }
    cell.list->AddRectFilled(cell.min, cell.max, fill, px(3));
    label(cell, seed, day, ink);
    if (calendar_.session.editor.rules().patches.contains(seed))
      drawPatchMark(cell.list, {cell.max.x, cell.min.y}, p.good);
    if (calendar_.scan.warnsOfOverlap(seed)) drawOverlapMark(cell);
    const bool selected = seed == calendar_.session.seed();
    if (selected || hovered || seed == calendar_.pinned) {
      const ImU32 outline = selected ? p.text : seed == calendar_.pinned ? p.warning : p.dim;
      cell.list->AddRect(cell.min, cell.max, outline, px(3), 0, px(2));
    }
  }

  void label(const Strip& cell, Seed seed, const DaySummary* day, ImU32 ink) const {
    const bool blocked = day != nullptr && day->blocked();
    const std::string number = fmt::to_string(seed % 100);
    if (calendar_.wholeYear) {
      cell.caption(ImFloor((cell.min + cell.max) / 2), blocked ? icon("x") : number, ink, {0.5F, 0.5F});
      return;
    }
    cell.list->PushClipRect(cell.min, cell.max, true);
    cell.list->AddText(cell.min + ImVec2(px(6), px(4)), ink, number.c_str());
    if (day != nullptr) {
      const std::string words =
          blocked ? withIcon("x", wholeMetres(day->worstReach().distance)) : measureText(*day, measure_);
      cell.caption(cell.max - ImVec2(px(6), px(4)), words, ink, {1, 1});
    }
    cell.list->PopClipRect();
  }

  /// While two days are compared, a click only ever chooses the second.
  void respond(Seed seed, const DaySummary* day) {
    const bool playsAtOnce = day != nullptr && day->blocked() && !calendar_.pinned;
    std::string tip = tr(dayTitle(seed));
    if (day != nullptr) {
      tip += "\n" + tr("calendar.tipValue", Message(measureInfo(measure_).nameKey), measureText(*day, measure_));
      if (day->blocked()) tip += "\n" + tr("calendar.blockedAt", blockedRates(*day));
      tip += "\n" + tr(playsAtOnce ? "calendar.clickToWatch" : "calendar.doubleClickToWatch");
    }
    tooltip(tip);
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) || ImGui::IsMouseClicked(ImGuiMouseButton_Right))
      calendar_.select(seed);
    const bool plays =
        playsAtOnce ? ImGui::IsMouseClicked(ImGuiMouseButton_Left) : ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    if (plays && day != nullptr) calendar_.watch(*day);
  }

  Calendar& calendar_;
  DayMeasure measure_;
  std::vector<double> values_;
};

void drawMeasureChoice(Calendar& calendar) {
  for (const MeasureInfo& info : measureTable()) {
    const bool current = info.measure == calendar.filter.measure;
    if (labelledButton(fmt::format("colour/{}", info.nameKey), tr(info.nameKey),
                       current ? Look::Selected : Look::Quiet)) {
      calendar.filter = {calendar.filter.blockedOnly, info.measure};
    }
    tooltip(tr(info.helpKey));
    ImGui::SameLine(0, px(2));
  }
}

void drawVerdict(Calendar& calendar) {
  const DayScan& scan = calendar.scan;
  const auto blocked = std::ranges::count_if(scan.days(), &DaySummary::blocked);
  if (scan.stopped()) {
    alignRight(buttonWidth("calendar.resume", "play"));
    if (button("calendar.resume", "play", Look::Primary)) calendar.scan.resume();
    return;
  }
  const Tone tone = blocked > 0 ? Tone::Bad : scan.complete() ? Tone::Good : Tone::Info;
  const auto* key = !scan.complete() ? "calendar.soFar" : blocked > 0 ? "calendar.someBlocked" : "calendar.noneBlocked";
  const std::string words = withIcon(toneIcon(tone), tr(key, blocked, scan.days().size()));
  alignRight(textWidth(words));
  ImGui::AlignTextToFramePadding();
  fittedText(words, ImGui::GetContentRegionAvail().x + 1, toneColour(tone));
}

}  // namespace

void drawHeatMap(Calendar& calendar) {
  drawMeasureChoice(calendar);
  drawVerdict(calendar);
  if (!calendar.scan.problem().empty()) callout(Tone::Warning, tr(calendar.scan.problem()));
  HeatMap map(calendar);
  const ImVec2 origin = ImGui::GetCursorScreenPos();
  const ImVec2 size = ImGui::GetContentRegionAvail() - ImVec2(0, px(20));
  calendar.wholeYear ? map.drawYear(origin, size) : map.drawMonth(origin, size);
  ImGui::SetCursorScreenPos(origin + ImVec2(0, size.y + px(5)));
  map.drawLegend();
}

}  // namespace courselab::gui
