#include "app/gui/replay/hand_play.hpp"

#include "app/gui/replay/deck.hpp"
#include "app/gui/replay/runner_painter.hpp"
#include "app/gui/view/course_view.hpp"

namespace courselab::gui {
namespace {

constexpr double playSpan = 60;

}  // namespace

HandPlay::HandPlay(Session& session) : session_(session), live_(session.course()) {
  session.selection.reset();
}

bool HandPlay::draw(const Ghosts& ghosts) {
  if (session_.course() != live_.course() || ImGui::IsKeyPressed(ImGuiKey_Escape)) return false;
  const bool clicked =
      ImGui::IsMouseClicked(ImGuiMouseButton_Left) && ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows);
  const bool pressed =
      clicked || ImGui::IsKeyPressed(ImGuiKey_Space, false) || ImGui::IsKeyPressed(ImGuiKey_UpArrow, false);
  if (started_) {
    live_.step(ImGui::GetIO().DeltaTime * 1000.0, pressed);
    session_.redraw();
  }
  started_ = started_ || pressed;

  session_.view = {.span = playSpan};
  followRunner(session_.view, live_.runner().x);
  const Layers layers{
      .overview = [this](const Strip& overview) { overview.upright(live_.runner().x, palette().runner, 2); },
      .overTerrain = [&](const Strip& canvas) { paint(canvas, ghosts); }};
  // The mouse is the jump button now, so the view must not answer it.
  ImGui::BeginChild("play", {}, 0, ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoScrollbar);
  drawOverview(session_, layers);
  drawCourseView(session_, layers);
  ImGui::EndChild();
  return !live_.over();
}

void HandPlay::paint(const Strip& canvas, const Ghosts& ghosts) const {
  ghosts.paint(canvas, live_.runner().x);
  paintRunner(canvas, live_.runner(), live_.course()->rules().physics, palette().runner);
  const auto centred = [&](const std::string& words, Face face, float down) {
    const UseFace use(face);
    canvas.list->AddText({((canvas.min.x + canvas.max.x) / 2) - (textWidth(words) / 2), canvas.min.y + px(down)},
                         palette().text, words.c_str());
    noteShown(words);
  };
  centred(fmt::format("{:.0f} m", std::floor(live_.runner().x)), Face::Huge, 28);
  if (!started_) centred(tr("play.ready"), Face::Title, 88);
}

Run HandPlay::run() const {
  return {.name = tr("play.you"),
          .rules = live_.course()->rulesId(),
          .seed = live_.course()->seed,
          .distance = std::min(live_.runner().x, live_.course()->length()),
          .elapsed = live_.seconds(),
          .recording = live_.recording()};
}

}  // namespace courselab::gui
