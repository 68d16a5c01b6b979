#include "app/gui/course/day_summary.hpp"

#include <cmath>

#include "app/gui/shell/day_bar.hpp"
#include "app/gui/view/rates_text.hpp"
#include "app/gui/widgets/tables.hpp"
#include "core/solve/obstacle_feature.hpp"

namespace courselab::gui {
namespace {

void drawObstacleLink(Session& session, std::string_view id, const std::string& label, const Obstacle& obstacle) {
  ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding, 0);
  if (labelledButton(id, label, Look::Selected)) session.reveal(featureOfObstacle(*session.course(), obstacle));
  ImGui::PopStyleVar();
  tooltip(tr(describe(obstacle)));
}

void drawRateRows(Session& session, DayAnalysis& analysis, const RateComparison& rates) {
  for (const Solution& solution : rates.solutions) {
    const Reach& reach = solution.reach;
    const std::string label =
        withIcon(toneIcon(reach.finishable ? Tone::Good : Tone::Bad), fmt::format("{:g} Hz", solution.hz));
    const std::string detail =
        reach.finishable ? tr("summary.finishes") : tr("summary.stopsAt", std::floor(reach.distance));
    if (!listItem(fmt::format("rate/{:g}", solution.hz), label, solution.hz == analysis.hz, detail)) continue;
    analysis.hz = solution.hz;
    if (reach.blocker) session.reveal(featureOfObstacle(*session.course(), *reach.blocker));
  }
}

/// The rates other than the one on show at which the day cannot be finished.
std::vector<double> otherBlockedRates(const DayAnalysis& analysis) {
  std::vector<double> blocked;
  if (analysis.rates() == nullptr) return blocked;
  for (const Solution& solution : analysis.rates()->solutions) {
    if (!solution.reach.finishable && solution.hz != analysis.hz) blocked.push_back(solution.hz);
  }
  return blocked;
}

}  // namespace

void drawDaySummary(Session& session, DayAnalysis& analysis) {
  const Course& course = *session.course();
  heading(tr(dayTitle(course.seed)));
  if (!analysis.problem().empty()) callout(Tone::Info, tr(analysis.problem()));
  const RateComparison* rates = analysis.rates();
  if (const auto* solved = analysis.solved()) {
    const Solution& solution = solved->solution;
    const Reach& reach = solution.reach;
    badge(reach.finishable ? Tone::Good : Tone::Bad,
          tr(reach.finishable ? "summary.finishable" : "summary.blocked", solution.hz));
    const std::vector blockedElsewhere = otherBlockedRates(analysis);
    if (reach.finishable && !blockedElsewhere.empty())
      badge(Tone::Bad, tr("summary.blockedElsewhere", ratesText(blockedElsewhere)));
    {
      const Properties rows("solution", 120);
      if (reach.blocker && rows.row("summary.reach"))
        drawObstacleLink(session, "summary.reach", fmt::format("{:.1f} m", reach.distance), *reach.blocker);
      if (reach.blocker) rows.words("summary.blocker", tr(describeBlock(reach)));
      if (const Passage* tightest = solution.tightest(); tightest != nullptr && rows.row("summary.tightest")) {
        drawObstacleLink(session, "summary.tightest",
                         tr("summary.windowAt", tightest->window.ms, tightest->obstacle.x0), tightest->obstacle);
      }
      rows.words("summary.difficulty", fmt::format("{:.1f}", difficultyOf(solution)));
      tooltip(tr("summary.difficultyTip"));
    }
    if (!reach.finishable || !blockedElsewhere.empty()) commandButton(session, "course.makePassable", Look::Primary);
  }
  if (rates != nullptr) {
    heading(tr("summary.byRate"));
    drawRateRows(session, analysis, *rates);
  }
  heading(tr("summary.course"));
  const Properties rows("course", 120);
  rows.value("summary.seed", fmt::to_string(course.seed));
  rows.value("summary.rulesId", course.rulesId());
  rows.words("summary.size", tr("summary.counts", course.segments.size(), course.draws.size()));
  rows.words("summary.fastest", tr("summary.seconds", course.game->arrivalTimes().earliest(course.length())));
}

}  // namespace courselab::gui
