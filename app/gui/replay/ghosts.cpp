#include "app/gui/replay/ghosts.hpp"

#include "app/gui/replay/deck.hpp"
#include "app/gui/replay/runner_painter.hpp"
#include "app/gui/view/terrain_painter.hpp"
#include "app/gui/widgets/tables.hpp"
#include "core/audit/run_file.hpp"
#include "core/text/error.hpp"

namespace courselab::gui {

void Ghosts::add(Track track) {
  if (ghosts_.size() == maxGhosts) throw Error("ghosts.tooMany", maxGhosts);
  Ghost ghost{.number = added_++};
  if (!track.seed) track.seed = session_.seed();
  if (track.name.empty()) track.name = tr("ghosts.unnamed", added_);
  for (const TrackPoint& point : track.points) ghost.heights.add(point.x, point.y);
  ghost.track = std::move(track);
  ghosts_.push_back(std::move(ghost));
}

void Ghosts::add(const Run& run, const CoursePtr& course) {
  const std::string name = run.name.empty() ? run.id : run.name;
  if (!run.hasRecording()) throw Error("ghosts.noRecording", name);
  const GamePtr game = run.rules.empty() || run.rules == course->game->id(run.seed)
                           ? course->game
                           : gamesKnownTo(session_).find(run.rules, run.seed);
  if (!game) throw Error("ghosts.rulesUnknown", name, run.rules);
  add(trackOf(game == course->game && run.seed == course->seed ? *course : *makeCourse(game, run.seed), run.recording,
              name));
}

void Ghosts::addFile(const Path& path) {
  if (fileKindOf(path) == FileKind::Track) {
    add(loadTrack(path));
  } else {
    for (const RunRecord& record : readRuns(path, gamesKnownTo(session_), maxGhosts + 1)) {
      session_.attempt([&] {
        if (!record.problem.empty()) throw Error(record.problem).at(pathText(path));
        add(record.run, session_.course());
      });
    }
  }
}

void Ghosts::update() {
  const CoursePtr& course = session_.course();
  for (Ghost& ghost : ghosts_) {
    if (ghost.track.seed != course->seed || std::exchange(ghost.checkedOn, course) == course) continue;
    ghost.crossings = boxesPassedThrough(*course, ghost.track);
  }
}

void Ghosts::paint(const Strip& canvas, std::optional<double> runnerX) const {
  const Course& course = *session_.course();
  for (const Ghost& ghost : ghosts_) {
    if (!visible(ghost)) continue;
    ghost.heights.drawLine(canvas, faded(ghost.colour(), 0.8F), SIZE_MAX, 1.25F);
    for (const std::size_t index : ghost.crossings) {
      const Box& box = course.boxes[index];
      if (!canvas.shows(box.x0, box.x1)) continue;
      paintFeature(canvas, course, {.box = index}, palette().bad);
      canvas.caption(canvas.at(box.x0, box.top), icon("triangle-alert"), palette().bad, {0.2F, 1.1F});
    }
    const TrackPoint last = ghost.track.points.back();
    const auto height = runnerX ? ghost.track.heightAt(*runnerX) : std::nullopt;
    if (height)
      paintRunner(canvas, {.x = *runnerX, .y = *height, .grounded = false}, course.rules().physics,
                  faded(ghost.colour(), 0.55F));
    if (canvas.shows(last.x, last.x))
      canvas.tag(canvas.at(last.x, last.y), withIcon("flag", ghost.track.name), ghost.colour(), {0, 1});
  }
}

void Ghosts::paintCrossings(const Strip& overview) const {
  for (const Ghost& ghost : ghosts_) {
    if (!visible(ghost)) continue;
    overview.upright(ghost.track.points.back().x, ghost.colour());
    for (const std::size_t box : ghost.crossings) {
      const double x = session_.course()->boxes[box].x0;
      overview.fill({x, x}, {overview.y.low, overview.y.lerp(0.3)}, palette().bad);
    }
  }
}

void Ghosts::drawCrossings(const Ghost& ghost) {
  if (ghost.track.seed != session_.seed()) {
    dimText(tr("ghosts.otherDay", seedText(*ghost.track.seed)));
  } else if (ghost.crossings.empty()) {
    dimText(tr("ghosts.clear"));
  } else {
    const Feature first = featureOfBox(*ghost.checkedOn, ghost.crossings.front());
    const std::string words = tr("ghosts.crossings", ghost.crossings.size(), extentOf(*ghost.checkedOn, first).low);
    if (labelledButton("ghosts.toCrossing", withIcon("triangle-alert", words)) && visible(ghost))
      session_.reveal(first);
    tooltip(tr("ghosts.toCrossing"));
  }
}

void Ghosts::drawList() {
  if (ghosts_.empty()) {
    emptyState("ghost", "ghosts.emptyTitle", "ghosts.emptyBody");
    if (centredButton("ghosts.add", "plus")) session_.run(session_.command("ghosts.add"));
    return;
  }
  if (!beginTable("ghosts",
                  {{"ghosts.name", 220}, {"ghosts.distance", 100, true}, {"ghosts.terrain"}, {"common.blank", 34}}))
    return;
  std::optional<std::size_t> removed;
  for (Ghost& ghost : ghosts_) {
    ImGui::PushID(static_cast<int>(ghost.number));
    ImGui::TableNextColumn();
    ImGui::Checkbox("##shown", &ghost.shown);
    ImGui::SameLine();
    fittedText(withIcon("ghost", ghost.track.name), ImGui::GetContentRegionAvail().x, ghost.colour());
    ImGui::TableNextColumn();
    numberText(fmt::format("{:.2f}", ghost.track.points.back().x));
    ImGui::TableNextColumn();
    drawCrossings(ghost);
    ImGui::TableNextColumn();
    if (iconButton("ghosts.remove", "x")) removed = ghost.number;
    ImGui::PopID();
  }
  ImGui::EndTable();
  std::erase_if(ghosts_, [&](const Ghost& ghost) { return ghost.number == removed; });
}

}  // namespace courselab::gui
