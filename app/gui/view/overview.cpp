#include <algorithm>

#include "app/gui/view/course_view.hpp"
#include "app/gui/view/terrain_painter.hpp"

namespace courselab::gui {
namespace {

/// A drag that starts in the box carries it; one that starts elsewhere brings it to the pointer.
void steerFromOverview(Viewport& view, const Strip& strip, const Course& course) {
  static double grip = 0;
  const ImGuiIO& io = ImGui::GetIO();
  const double pointer = strip.distanceAt(io.MousePos.x);
  if (ImGui::IsItemActivated())
    grip = pointer >= view.from && pointer <= view.to() ? pointer - view.from : view.span / 2;
  if (ImGui::IsItemActive()) view.from = pointer - grip;
  if (!ImGui::IsItemHovered()) return;
  if (io.MouseWheel != 0) view.zoom(view.centre(), std::pow(0.75, io.MouseWheel));
  tooltip(fmt::format("{}  {}", distanceText(std::round(pointer)),
                      stageName(course.rules(), course.rules().stageAt(pointer))));
}

}  // namespace

void drawOverview(Session& session, const Layers& layers) {
  const CoursePtr course = session.course();
  ImGui::InvisibleButton("overview", {std::max(1.0F, ImGui::GetContentRegionAvail().x), px(46)});
  landmark("overview");
  Strip strip{ImGui::GetWindowDrawList(),
              ImGui::GetItemRectMin(),
              ImGui::GetItemRectMax(),
              {0, course->length()},
              heightsOf(*course)};
  strip.y = {strip.y.lerp(0.15), strip.y.lerp(1.35)};
  steerFromOverview(session.view, strip, *course);
  session.view.keepWithin(course->length());

  strip.list->PushClipRect(strip.min, strip.max, true);
  strip.list->AddRectFilled(strip.min, strip.max, palette().sky);
  paintStages(strip, *course);
  paintTerrain(strip, *course);
  if (layers.overview) layers.overview(strip);

  const float middle = strip.pixelX(session.view.centre());
  const float half = std::max(px(3), strip.pixelX(session.view.to()) - middle);
  const ImVec2 min(std::max(middle - half, strip.min.x), strip.min.y);
  const ImVec2 max(std::min(middle + half, strip.max.x), strip.max.y);
  strip.list->AddRectFilled(min, max, faded(palette().accent, 0.22F), px(3));
  strip.list->AddRect(min, max, palette().accent, px(3), 0, px(1.5F));
  strip.list->PopClipRect();
}

}  // namespace courselab::gui
