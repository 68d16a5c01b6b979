#include "app/gui/editor/patch_handles.hpp"

#include <algorithm>

#include "core/course/draw_story.hpp"
#include "core/edit/patching.hpp"

namespace courselab::gui {

std::optional<std::size_t> PatchHandles::segment() const {
  return session_.selection && canPatch(*session_.course()) ? session_.selection->segment : std::nullopt;
}

bool PatchHandles::isOn(DrawRole roll) const {
  const Course& course = *session_.course();
  const SegmentShape shape = shapeSoFar(course, *segment(), course.segments[*segment()].drawCount);
  return roll == DrawRole::GapRoll ? shape.holeRolled : shape.wall.has_value();
}

void PatchHandles::toggle(DrawRole roll) {
  const bool on = !isOn(roll);
  const char* const label = roll == DrawRole::GapRoll ? (on ? "handles.addHole" : "handles.removeHole")
                                                      : (on ? "handles.addWall" : "handles.removeWall");
  form_.submit(Message(label), [&] { return withRoll(*session_.course(), *segment(), roll, on); });
}

void PatchHandles::drawHandle(const Strip& canvas, const Handle& handle) {
  const Course& course = *session_.course();
  const std::size_t index = *segment();
  const float radius = px(9);
  ImGui::SetCursorScreenPos(handle.centre - ImVec2(radius, radius));
  ImGui::InvisibleButton(std::string(handle.key).c_str(), ImVec2(radius, radius) * 2);
  landmark(handle.key);
  if (ImGui::IsItemActivated()) {
    startMeasure_ = measureOf(course, index, handle.role);
    metresPerPixel_ = handle.upright ? (canvas.y.low - canvas.y.high) / canvas.height() : canvas.metresPerPixel();
  }
  if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1)) {
    const ImVec2 moved = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 0);
    const double metres = startMeasure_ + ((handle.upright ? moved.y : moved.x) * metresPerPixel_);
    form_.submit(Message(handle.key), [&] { return withMeasure(course, index, handle.role, metres); });
  }
  const bool hot = ImGui::IsItemHovered() || ImGui::IsItemActive();
  canvas.list->AddCircleFilled(handle.centre, radius,
                               hot ? blend(palette().accent, palette().text, 0.35F) : palette().accent);
  canvas.caption(handle.centre, icon(handle.upright ? "chevrons-up-down" : "chevrons-left-right"), palette().onAccent,
                 {0.5F, 0.5F});
  if (!hot) return;
  ImGui::SetMouseCursor(handle.upright ? ImGuiMouseCursor_ResizeNS : ImGuiMouseCursor_ResizeEW);
  if (!ImGui::BeginTooltip()) return;
  const DrawStory story = tellDraw(course, *drawWithRole(course, index, handle.role));
  text(tr(handle.key), 0, Face::Bold);
  text(tr("handles.within", story.result, story.range));
  ImGui::EndTooltip();
}

void PatchHandles::drawHandles(const Strip& canvas) {
  if (!segment() || canvas.metresPerPixel() * px(1) > 0.25) return;
  const Course& course = *session_.course();
  const Segment& whole = course.segments[*segment()];
  const Box& ground = course.boxesOf(whole).front();
  const ImVec2 below(0, px(24));
  // Beside what they move, since a wall is often smaller than a handle.
  drawHandle(canvas, {DrawRole::Length, "handles.length", canvas.at(ground.x1, ground.top) + below, false});
  if (ground.x0 > whole.start) {
    drawHandle(canvas, {DrawRole::GapSize, "handles.gapSize", canvas.at(ground.x0, ground.top) + below, false});
    drawHandle(canvas, {DrawRole::Rise, "handles.rise", canvas.at(ground.x0, ground.top) + ImVec2(px(16), 0), true});
  }
  if (const Box& wall = course.boxesOf(whole).back(); wall.role == BoxRole::Wall) {
    const double middle = (wall.x0 + wall.x1) / 2;
    drawHandle(canvas, {DrawRole::WallAt, "handles.wallAt", canvas.at(middle, ground.top) + below, false});
    drawHandle(canvas,
               {DrawRole::WallHeight, "handles.wallHeight", canvas.at(middle, wall.top) - ImVec2(0, px(13)), true});
  }
}

void PatchHandles::drawSwitches() {
  if (!segment()) return;
  for (const auto& [key, roll] : {std::pair("handles.hole", DrawRole::GapRoll), {"handles.wall", DrawRole::WallRoll}}) {
    bool on = isOn(roll);
    if (roll == DrawRole::WallRoll) ImGui::SameLine();
    if (checkbox(key, on)) toggle(roll);
  }
  const Course& course = *session_.course();
  if (!std::ranges::any_of(course.drawsOf(course.segments[*segment()]), &Draw::patched)) return;
  sameLineIfFits(buttonWidth("handles.reset", "eraser"));
  if (button("handles.reset", "eraser", Look::Quiet)) {
    form_.submit(Message("patches.remove"), [&] { return withoutPatches(course.rules(), course.seed, *segment()); });
  }
}

}  // namespace courselab::gui
