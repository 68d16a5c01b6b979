#include "app/gui/course/solver_tables.hpp"

#include <algorithm>
#include <numeric>

#include "app/gui/replay/replay_layers.hpp"
#include "app/gui/widgets/tables.hpp"
#include "core/solve/obstacle_feature.hpp"

namespace courselab::gui {
namespace {

void drawUnsolved(const DayAnalysis& analysis) {
  paragraph(analysis.problem().empty() ? tr("obstacles.solving") : tr(analysis.problem()), palette().dim);
}

void drawPassageRow(const Passage& passage) {
  const Tone tone = windowTone(passage);
  numberText(fmt::format("{:.1f}", passage.obstacle.x0));
  ImGui::TableNextColumn();
  if (passage.needsPress)
    numberText(fmt::format("{} {:4.0f}", tone == Tone::Good ? "" : icon(toneIcon(tone)), passage.window.ms),
               tone == Tone::Good ? 0 : toneColour(tone));
  ImGui::TableNextColumn();
  if (!passage.singleJump.empty()) numberText(fmt::format("{:.0f}", passage.singleJump.ms), palette().dim);
  ImGui::TableNextColumn();
  dimText(tr(!passage.needsPress      ? "obstacles.noPress"
             : passage.needsAirJump() ? "obstacles.airJump"
                                      : "obstacles.oneJump"));
  ImGui::TableNextColumn();
  text(tr(describe(passage.obstacle)));
}

void drawRateRow(const std::string& title, const std::function<void(std::size_t)>& cell) {
  ImGui::TableNextColumn();
  fittedText(title, ImGui::GetContentRegionAvail().x, palette().dim);
  for (std::size_t rate = 0; rate < comparedRates.size(); ++rate) {
    ImGui::TableNextColumn();
    cell(rate);
  }
}

void drawUnevenRow(Session& session, const UnevenObstacle& uneven) {
  drawRateRow(tr("rates.obstacleAt", uneven.obstacle.x0, describe(uneven.obstacle)), [&](std::size_t rate) {
    using enum UnevenObstacle::Fate;
    const auto fate = uneven.fates[rate];
    if (fate == Passed)
      text(withIcon("circle-check", fmt::format("{:.0f} ms", uneven.windows[rate].ms)), palette().good);
    if (fate == Blocked) text(withIcon("octagon-x", tr("rates.blocked")), palette().bad);
    if (fate == NotReached) dimText(tr("rates.notReached"));
  });
  ImGui::SameLine();
  if (ImGui::Selectable(fmt::format("##{}", uneven.obstacle.x0).c_str(), false, ImGuiSelectableFlags_SpanAllColumns)) {
    session.reveal(featureOfObstacle(*session.course(), uneven.obstacle));
  }
}

}  // namespace

void ObstacleTable::draw(Session& session, const DayAnalysis& analysis) {
  const auto* solved = analysis.solved();
  if (solved == nullptr) {
    drawUnsolved(analysis);
    return;
  }
  constexpr ImGuiTableColumnFlags fixed = ImGuiTableColumnFlags_NoSort;
  constexpr ImGuiTableColumnFlags rising = ImGuiTableColumnFlags_NoSortDescending;
  if (!beginTable("obstacles",
                  {{"obstacles.place", 96, true, rising},
                   {"obstacles.window", 124, true, rising | ImGuiTableColumnFlags_DefaultSort},
                   {"obstacles.single", 150, true, fixed},
                   {"obstacles.needs", 130, false, fixed},
                   {"obstacles.what", 0, false, fixed}},
                  ImGuiTableFlags_Sortable)) {
    return;
  }
  const auto& passages = solved->solution.passages;
  const bool resorted =
      std::exchange(tightestFirst_, ImGui::TableGetSortSpecs()->Specs->ColumnIndex == 1) != tightestFirst_;
  if (std::exchange(sortedFor_, {solved->course, solved->solution.hz}) != sortedFor_ || resorted) {
    order_.resize(passages.size());
    std::ranges::iota(order_, 0);
    if (tightestFirst_)
      std::ranges::stable_sort(
          order_, {}, [&](std::size_t i) { return std::pair(!passages[i].needsPress, passages[i].window.ms); });
  }
  std::optional<std::size_t> current;
  if (session.selection) {
    const double x = extentOf(*session.course(), *session.selection).low;
    const auto found = std::ranges::find(order_, x, [&](std::size_t i) { return passages[i].obstacle.x0; });
    if (found != order_.end()) current = found - order_.begin();
  }
  const auto clicked =
      tableRows("obstacles", order_.size(), current, [&](std::size_t row) { drawPassageRow(passages[order_[row]]); });
  ImGui::EndTable();
  if (clicked) session.reveal(featureOfObstacle(*session.course(), passages[order_[*clicked]].obstacle));
}

void drawRateTable(Session& session, const DayAnalysis& analysis) {
  const RateComparison* rates = analysis.rates();
  if (rates == nullptr) {
    drawUnsolved(analysis);
    return;
  }
  if (!beginTable("rates",
                  {{"rates.what"}, {"rates.30", 128}, {"rates.60", 128}, {"rates.120", 128}, {"rates.144", 128}}))
    return;
  drawRateRow(tr("summary.reach"), [&](std::size_t rate) {
    const Reach& reach = rates->solutions[rate].reach;
    text(reach.finishable ? tr("summary.finishes") : fmt::format("{:.1f} m", reach.distance),
         reach.finishable ? 0 : palette().bad);
  });
  drawRateRow(tr("summary.tightest"), [&](std::size_t rate) {
    if (const Passage* tightest = rates->solutions[rate].tightest())
      text(fmt::format("{:.0f} ms", tightest->window.ms));
  });
  drawRateRow(tr("rates.samePresses"), [&](std::size_t rate) {
    const Drift& drift = rates->drifts[rate];
    fittedText(fmt::format("{} {:.0f} m", tr(endingTitle(drift.ending)), drift.distance),
               ImGui::GetContentRegionAvail().x);
  });
  drawRateRow(tr("rates.drift"), [&](std::size_t rate) { text(fmt::format("{:+.3f} m", rates->drifts[rate].metres)); });
  for (const UnevenObstacle& uneven : rates->uneven) drawUnevenRow(session, uneven);
  if (rates->uneven.empty()) drawRateRow(tr("rates.even"), [](std::size_t) {});
  ImGui::EndTable();
}

}  // namespace courselab::gui
