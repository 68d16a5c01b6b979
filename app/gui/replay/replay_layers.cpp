#include "app/gui/replay/replay_layers.hpp"

#include "app/gui/replay/runner_painter.hpp"
#include "app/gui/view/terrain_painter.hpp"

namespace courselab::gui {
namespace {

/// Calls `visit(frame)` for the presses in sight, at most one a pixel.
void eachPress(const Strip& strip, const Reel& reel, const std::function<void(std::uint32_t)>& visit) {
  const auto& presses = reel.recording().presses;
  auto press = std::ranges::lower_bound(presses, reel.positionAtDistance(strip.x.low));
  while (press != presses.end() && *press < reel.end() && reel.runnerAt(*press).x <= strip.x.high) {
    visit(*press);
    press = std::lower_bound(press + 1, presses.end(),
                             reel.positionAtDistance(reel.runnerAt(*press).x + strip.metresPerPixel()));
  }
}

void paintEnd(const Strip& canvas, const Reel& reel) {
  const Runner& last = reel.outcome().runner;
  if (!canvas.shows(last.x, last.x)) return;
  const ImU32 colour = last.ending == Ending::Finish ? palette().good : last.ended() ? palette().bad : palette().dim;
  const ImVec2 point = canvas.at(last.x, last.y);
  const float top = canvas.min.y + px(44);
  canvas.list->AddLine(point, {point.x, top}, faded(colour, 0.5F));
  canvas.list->AddCircle(point, px(5), colour, 0, px(1.5F));
  canvas.tag({point.x, top}, tr("replay.endedAt", endingTitle(last.ending), reel.outcome().distance), colour);
}

void paintArc(const Strip& canvas, const Deck& deck) {
  const Reel& reel = *deck.reel();
  if (deck.edited()) deck.original()->heights.drawLine(canvas, faded(palette().dim, 0.7F));
  reel.heights.drawLine(canvas, faded(palette().runner, 0.3F));
  reel.heights.drawLine(canvas, palette().runner, deck.position() + 1);
  if (canvas.metresPerPixel() < 0.4) {
    eachPress(canvas, reel, [&](std::uint32_t frame) {
      canvas.list->AddCircleFilled(canvas.at(reel.runnerAt(frame).x, reel.runnerAt(frame).y), px(3), palette().runner);
    });
  }
  if (const auto& desync = deck.desync(); desync && canvas.shows(desync->check.x, desync->check.x)) {
    const ImVec2 point = canvas.at(desync->check.x, desync->check.y);
    canvas.list->AddNgon(point, px(6), palette().warning, 4, px(2));
    canvas.tag(point - ImVec2(0, px(10)), tr("replay.deviceSaw"), palette().warning);
  }
  paintEnd(canvas, reel);
  paintRunner(canvas, reel.runnerAt(deck.position()), reel.course()->rules().physics, palette().runner);
}

void paintRunOverview(const Strip& overview, const Deck& deck) {
  const Reel& reel = *deck.reel();
  const double reached = reel.outcome().distance;
  const Range band{overview.y.low, overview.y.lerp(0.1)};
  overview.fill({0, reached}, band, palette().runner);
  if (!deck.edited() && deck.run()->distance > reached + 1)
    overview.fill({reached, deck.run()->distance}, band, palette().bad);
  overview.upright(reel.runnerAt(deck.position()).x, palette().runner, 1.5F);
}

void paintPressLane(Strip& lane, const Reel& reel) {
  eachPress(lane, reel, [&](std::uint32_t frame) {
    const ImVec2 foot(lane.pixelX(reel.runnerAt(frame).x), lane.max.y - px(3));
    const ImVec2 left = foot - ImVec2(px(4), 0);
    const ImVec2 right = foot + ImVec2(px(4), 0);
    const ImVec2 tip = foot - ImVec2(0, px(9));
    if (!reel.jumpedIn(frame)) {
      lane.list->AddTriangle(left, tip, right, palette().dim);
      return;
    }
    lane.list->AddTriangleFilled(left, tip, right, palette().runner);
    // An air jump is a second arrow over the first.
    const ImVec2 up(0, -px(7));
    if (!reel.runnerAt(frame).grounded) lane.list->AddTriangleFilled(left + up, tip + up, right + up, palette().runner);
  });
}

void paintFrameLane(Strip& lane, const Reel& reel) {
  const double cap = reel.course()->rules().physics.dtCap * 1000;
  lane.y = {0, cap * 1.35};
  reel.frameLengths.drawBars(lane, [&](double ms) {
    return ms >= cap ? palette().bad : reel.isLong(ms) ? palette().warning : faded(palette().turf, 0.55F);
  });
  lane.level(cap, palette().dim, tr("replay.cap", cap));
}

std::vector<Lane> runLanes(const Deck& deck) {
  const Reel& reel = *deck.reel();
  const auto withPlayhead = [&](auto paint) {
    return [&deck, &reel, paint](Strip& lane) {
      paint(lane, reel);
      lane.upright(reel.runnerAt(deck.position()).x, palette().runner, 1.5F);
    };
  };
  const auto readFrame = [&reel](double x) {
    const std::size_t position = reel.positionAtDistance(x);
    if (position == 0 || x > reel.outcome().runner.x) return std::string();
    return tr("replay.frameAt", position - 1, reel.recording().frames[position - 1], reel.runnerAt(position).y);
  };
  return {{tr("replay.pressLane"), 24, withPlayhead(paintPressLane)},
          {tr("replay.frameLane"), 42, withPlayhead(paintFrameLane), readFrame}};
}

}  // namespace

Message endingTitle(Ending ending) {
  return Message(
      std::array{"replay.open", "replay.crash", "replay.fall", "replay.finish"}[static_cast<std::size_t>(ending)]);
}

Layers replayLayers(Deck& deck, const Ghosts& ghosts, const CoursePtr& course) {
  if (!deck.onCourse()) {
    return {.overview = [&](const Strip& overview) { ghosts.paintCrossings(overview); },
            .overTerrain = [&](const Strip& canvas) { ghosts.paint(canvas, std::nullopt); },
            .lanes = {speedLane(course)}};
  }
  return {.overview =
              [&](const Strip& overview) {
                ghosts.paintCrossings(overview);
                paintRunOverview(overview, deck);
              },
          .overTerrain =
              [&](const Strip& canvas) {
                ghosts.paint(canvas, deck.reel()->runnerAt(deck.position()).x);
                paintArc(canvas, deck);
              },
          .lanes = runLanes(deck),
          .focusHeight = deck.playing() ? std::nullopt : std::optional(deck.reel()->runnerAt(deck.position()).y),
          .scrub = [&](double x) { deck.scrub(deck.reel()->positionAtDistance(x)); }};
}

}  // namespace courselab::gui
