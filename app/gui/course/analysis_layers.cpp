#include "app/gui/course/analysis_layers.hpp"

#include <algorithm>

namespace courselab::gui {
namespace {

void paintTroubleMark(const Strip& overview, double x, Tone tone) {
  overview.upright(x, toneColour(tone), 1.5F);
  overview.tag({overview.pixelX(x), overview.max.y}, icon(toneIcon(tone)), toneColour(tone));
}

void paintTrouble(const Strip& overview, const DayAnalysis& analysis) {
  const Solution& solution = analysis.solved()->solution;
  float lastMark = -1;
  for (const Passage& passage : solution.passages) {
    const Tone tone = windowTone(passage);
    const ImVec2 foot(overview.pixelX(passage.obstacle.x0), overview.max.y);
    if ((tone != Tone::Bad && tone != Tone::Warning) ||
        std::exchange(lastMark, std::round(foot.x)) == std::round(foot.x))
      continue;
    overview.list->AddTriangleFilled(foot - ImVec2(px(4), 0), foot - ImVec2(0, px(tone == Tone::Bad ? 11 : 7)),
                                     foot + ImVec2(px(4), 0), toneColour(tone));
  }
  if (const RateComparison* rates = analysis.rates()) {
    for (const UnevenObstacle& uneven : rates->uneven) paintTroubleMark(overview, uneven.obstacle.x0, Tone::Warning);
  }
  if (solution.reach.finishable) return;
  overview.fill({solution.reach.distance, overview.x.high}, overview.y, faded(palette().background, 0.6F));
  paintTroubleMark(overview, solution.reach.distance, Tone::Bad);
}

void paintReach(const Strip& canvas, const Solution& solution) {
  const double x = solution.reach.distance;
  if (solution.reach.finishable || !canvas.shows(x, x)) return;
  canvas.upright(x, faded(palette().bad, 0.7F), 1.5F);
  canvas.tag({canvas.pixelX(x), canvas.min.y + px(44)}, withIcon("octagon-x", tr("passage.noFurther", solution.hz)),
             palette().bad);
}

void paintWindows(const Strip& lane, const Solution& solution) {
  // Zoomed out, the tight ones go on top of the others.
  for (const Tone tone : {Tone::Good, Tone::Warning, Tone::Bad}) {
    float lastColumn = -1;
    for (const Passage& passage : solution.passages) {
      const Window& window = passage.window;
      if (window.empty() || !lane.shows(window.from, passage.obstacle.x1) || windowTone(passage) != tone) continue;
      const float column = std::round(lane.pixelX(window.to));
      if (std::exchange(lastColumn, column) == column) continue;
      const bool close = lane.metresPerPixel() * px(1) < 0.22;
      const Range band{0.08, close ? 0.34 : tone == Tone::Good ? 0.22 : 0.55};
      lane.fill({window.from, window.to}, band, faded(toneColour(tone), close ? 0.4F : 1));
      if (!close) continue;
      if (!passage.singleJump.empty())
        lane.fill({passage.singleJump.from, passage.singleJump.to}, band, toneColour(tone));
      const std::string words =
          fmt::format("{:.0f} ms {}", window.ms, passage.needsAirJump() ? icon("chevrons-up") : "");
      const ImVec2 anchor = lane.at(window.to, band.high);
      if (anchor.x > lane.min.x + px(190)) lane.caption(anchor, words, toneColour(tone), {0.8F, 1});
    }
  }
}

std::string readWindow(const Solution& solution, double x) {
  const auto next =
      std::ranges::find_if(solution.passages, [x](const Passage& passage) { return passage.obstacle.x1 >= x; });
  if (next == solution.passages.end() ||
      x < std::min(next->obstacle.x0, next->window.empty() ? next->obstacle.x0 : next->window.from))
    return {};
  return tr(describePassage(*next));
}

void paintDifficulty(Strip& lane, std::span<const DifficultyPoint> curve) {
  if (curve.empty()) return;
  // Square roots, or one frame-perfect jump would flatten all the rest.
  lane.y = {0, std::sqrt(std::max(1.0, std::ranges::max(curve, {}, &DifficultyPoint::difficulty).difficulty)) * 1.1};
  for (const DifficultyPoint& point : curve)
    lane.fill({point.from, point.to}, {0, std::sqrt(point.difficulty)}, faded(palette().wall, 0.65F));
}

}  // namespace

void paintBestLine(const Strip& canvas, const DayAnalysis& analysis) {
  if (analysis.solved() == nullptr || canvas.metresPerPixel() * px(1) > 0.5) return;
  const PictureTrack& path = analysis.solved()->path;
  // With one more at each side, so that the line runs off the edges.
  const auto inSight = [&](std::span<const PicturePoint> points) {
    const auto first = std::ranges::lower_bound(points, canvas.x.low, {}, &PicturePoint::x);
    const auto end = std::ranges::upper_bound(points, canvas.x.high, {}, &PicturePoint::x);
    return std::span(first - (first == points.begin() ? 0 : 1), end + (end == points.end() ? 0 : 1));
  };
  const ImU32 colour = faded(palette().text, 0.5F);
  float drawnTo = std::numeric_limits<float>::lowest();
  for (const auto [x, y] : inSight(path.points)) {
    if (const ImVec2 point = canvas.at(x, y); point.x >= drawnTo + 0.5F) {
      canvas.list->PathLineTo(point);
      drawnTo = point.x;
    }
  }
  canvas.list->PathStroke(colour, 0, px(1.25F));
  for (const auto [x, y] : inSight(path.presses)) {
    canvas.list->AddCircleFilled(canvas.at(x, y), px(3), palette().sky);
    canvas.list->AddCircle(canvas.at(x, y), px(3), palette().text, 0, px(1.25F));
  }
  if (path.end) canvas.caption(canvas.at(path.end->x, path.end->y), icon("x"), palette().bad, {0.5F, 0.5F});
}

Layers analysisLayers(const DayAnalysis& analysis) {
  const auto whenSolved = [&analysis](auto paint) {
    return [&analysis, paint](auto& strip) {
      if (const auto* solved = analysis.solved()) paint(strip, *solved);
    };
  };
  const auto reading = [&analysis](auto read) {
    return [&analysis, read](double x) {
      return analysis.solved() != nullptr ? read(*analysis.solved(), x) : std::string();
    };
  };
  using Solved = DayAnalysis::Solved;
  return {.overview = whenSolved([&analysis](const Strip& strip, const Solved&) { paintTrouble(strip, analysis); }),
          .overTerrain = whenSolved([](const Strip& strip, const Solved& day) { paintReach(strip, day.solution); }),
          .lanes = {{tr("passage.lane", analysis.hz), 34,
                     whenSolved([](Strip& strip, const Solved& day) { paintWindows(strip, day.solution); }),
                     reading([](const Solved& day, double x) { return readWindow(day.solution, x); })},
                    {tr("summary.difficulty"), 26,
                     whenSolved([](Strip& strip, const Solved& day) { paintDifficulty(strip, day.difficulty); }),
                     reading([](const Solved& day, double x) {
                       const auto point = std::ranges::lower_bound(day.difficulty, x, {}, &DifficultyPoint::to);
                       return point == day.difficulty.end() ? std::string()
                                                            : tr("passage.difficultyHere", point->difficulty);
                     })}}};
}

}  // namespace courselab::gui
