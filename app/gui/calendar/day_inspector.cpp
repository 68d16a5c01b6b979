#include "app/gui/calendar/day_inspector.hpp"

#include <fmt/format.h>

#include "app/gui/shell/day_bar.hpp"
#include "app/gui/view/terrain_painter.hpp"
#include "app/gui/widgets/text.hpp"
#include "core/text/error.hpp"

namespace courselab::gui {
namespace {

using SolvedDays = std::span<const DayDetail::Solved* const>;

/// Calls `paint` with a clipped strip as wide as the pane or the cell.
void drawDayStrip(float height, Range x, Range y, const std::function<void(const Strip&)>& paint) {
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(height)});
  const Strip strip{ImGui::GetWindowDrawList(), ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), x, y};
  strip.list->PushClipRect(strip.min, strip.max, true);
  strip.list->AddRectFilled(strip.min, strip.max, palette().sky, px(3));
  paint(strip);
  strip.list->PopClipRect();
}

void drawDifficultyCurve(const DayDetail::Solved& day, double highest) {
  drawDayStrip(52, {0, day.course->length()}, {0, highest * 1.05}, [&](const Strip& strip) {
    for (const auto& [from, to, difficulty] : day.curve) strip.fill({from, to}, {0, difficulty}, palette().accent);
    if (day.summary.blocked()) strip.upright(day.summary.worstReach().distance, palette().bad, 2);
    strip.caption(strip.min + ImVec2(px(4), px(2)), fmt::format("{:.0f}", highest), palette().dim);
  });
}

void drawTroubleSpot(const DayDetail::Solved& day, DayMeasure measure) {
  const std::optional<Obstacle> spot = troubleSpot(day.summary, measure);
  if (!spot) return;
  const Range across{spot->x0 - 22, std::min(spot->x1, spot->x0 + 100) + 10};
  drawDayStrip(76, across, heightsOf(*day.course), [&](const Strip& strip) {
    paintTerrain(strip, *day.course);
    strip.fill({spot->x0, spot->x1}, strip.y, faded(day.summary.blocked() ? palette().bad : palette().warning, 0.25F));
    strip.caption(strip.min + ImVec2(px(4), px(2)), wholeMetres(spot->x0), palette().dim);
  });
  const Reach& worst = day.summary.worstReach();
  paragraph(tr(worst.blocker ? describeBlock(worst) : describe(*spot)), palette().dim, Face::Small);
}

/// A row for each figure, with a column for each day.
void drawDayFigures(SolvedDays days) {
  ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {px(3), px(1.5F)});
  if (ImGui::BeginTable("figures", 1 + static_cast<int>(days.size()), ImGuiTableFlags_NoSavedSettings)) {
    ImGui::TableSetupColumn("name", ImGuiTableColumnFlags_WidthStretch);
    for (std::size_t column = 0; column < days.size(); ++column)
      ImGui::TableSetupColumn(nullptr, ImGuiTableColumnFlags_WidthFixed, px(94));
    const auto row = [&](const std::string& name, auto cell) {
      ImGui::TableNextColumn();
      fittedText(name, ImGui::GetContentRegionAvail().x, palette().dim);
      for (const DayDetail::Solved* day : days) {
        ImGui::TableNextColumn();
        cell(day->summary);
      }
    };
    if (days.size() > 1) row("", [](const DaySummary& day) { numberText(seedText(day.seed), palette().accent); });
    for (std::size_t rate = 0; rate < comparedRates.size(); ++rate) {
      row(tr("calendar.reachAt", comparedRates[rate]), [rate](const DaySummary& day) {
        const Reach& reach = day.reachByRate[rate];
        const std::string words =
            reach.finishable ? withIcon("check", tr("calendar.finish")) : withIcon("x", wholeMetres(reach.distance));
        alignRight(textWidth(words));
        text(words, reach.finishable ? palette().good : palette().bad);
      });
    }
    for (const MeasureInfo& info : measureTable()) {
      row(tr(info.nameKey), [&](const DaySummary& day) { numberText(measureText(day, info.measure)); });
    }
    row(tr("calendar.airJumps"), [](const DaySummary& day) { numberText(fmt::to_string(day.airJumpObstacles)); });
    ImGui::EndTable();
  }
  ImGui::PopStyleVar();
}

void drawSideBySide(const char* id, SolvedDays days, const std::function<void(const DayDetail::Solved&)>& draw) {
  if (!ImGui::BeginTable(id, static_cast<int>(days.size()),
                         ImGuiTableFlags_SizingStretchSame | ImGuiTableFlags_NoSavedSettings))
    return;
  for (const DayDetail::Solved* day : days) {
    ImGui::TableNextColumn();
    if (days.size() > 1) text(seedText(day->summary.seed), palette().accent, Face::Small);
    draw(*day);
  }
  ImGui::EndTable();
}

void drawDayPictures(SolvedDays days, DayMeasure measure) {
  double highest = 1;
  for (const DayDetail::Solved* day : days) {
    for (const DifficultyPoint& point : day->curve) highest = std::max(highest, point.difficulty);
  }
  heading(tr("calendar.curve"));
  drawSideBySide("curves", days, [&](const DayDetail::Solved& day) { drawDifficultyCurve(day, highest); });
  heading(tr("calendar.spot"));
  drawSideBySide("spots", days, [&](const DayDetail::Solved& day) { drawTroubleSpot(day, measure); });
}

}  // namespace

void DayDetail::follow(Session& session, std::optional<Seed> day) {
  const GamePtr& game = session.editor.game();
  if (game == game_ && day == day_) return;
  game_ = game;
  day_ = day;
  if (job_) job_->progress.cancel();
  if (!day) return solved_.reset();
  const auto work = [game, seed = *day](Progress&) -> std::optional<Solved> {
    try {
      const CoursePtr course = makeCourse(game, seed);
      return Solved{course, difficultyCurve(solveDay(*course, calendarScan.hz), course->length()),
                    scanDays(game, {&seed, 1}, calendarScan).front()};
    } catch (const Error&) {
      return std::nullopt;  // The scan says why, over the heat map.
    }
  };
  job_ = session.jobs.start({}, work, [this](std::optional<Solved> solved) { solved_ = std::move(solved); });
}

void DayInspector::update() {
  selected_.follow(calendar_.session, calendar_.session.seed());
  pinned_.follow(calendar_.session, calendar_.pinned);
}

void DayInspector::draw() {
  const DayDetail::Solved* selected = selected_.solved();
  const Seed seed = selected != nullptr ? selected->summary.seed : calendar_.session.seed();
  text(tr(dayTitle(seed)), 0, Face::Title);
  if (selected == nullptr) return;

  if (button("calendar.watch", "circle-play")) calendar_.watch(selected->summary);
  tooltip(tr("calendar.watchDay"));
  sameLineIfFits(buttonWidth("calendar.edit", "pencil"));
  if (button("calendar.edit", "pencil")) calendar_.edit(selected->summary);
  tooltip(tr("calendar.editDay"));
  sameLineIfFits(buttonWidth("calendar.compare", "columns-2"));
  if (button("calendar.compare", "columns-2", calendar_.pinned ? Look::Selected : Look::Normal)) {
    calendar_.session.run(calendar_.session.command("calendar.compareDays"));
  }
  tooltip(tr("calendar.compareDays"));

  std::vector days{selected};
  if (calendar_.pinned == seed) callout(Tone::Info, tr("calendar.chooseOther"));
  if (calendar_.pinned != seed && pinned_.solved() != nullptr) days.insert(days.begin(), pinned_.solved());
  for (const Overlap& overlap : calendar_.scan.overlaps()) {
    if (overlap.involves(seed)) callout(overlap.worthWarning() ? Tone::Warning : Tone::Info, tr(describe(overlap)));
  }
  drawDayFigures(days);
  drawDayPictures(days, calendar_.filter.measure);
}

}  // namespace courselab::gui
