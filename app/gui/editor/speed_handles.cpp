#include <implot.h>

#include "app/gui/editor/rules_panels.hpp"
#include "core/edit/reshaping.hpp"

namespace courselab::gui {

void drawSpeedHandles(RulesForm& form) {
  Rules& rules = form.draft();
  bool overHandle = false;
  for (std::size_t index = 0; index < rules.speed.size(); ++index) {
    SpeedPoint point = rules.speed[index];
    const ImVec2 centre = ImPlot::PlotToPixels(point.distance, point.speed);
    landmark(fmt::format("speed[{}]", index), centre, centre);
    bool hovered = false;
    bool held = false;
    if (ImPlot::DragPoint(static_cast<int>(index), &point.distance, &point.speed, colourVector(palette().accent),
                          px(4.5F), ImPlotDragToolFlags_Delayed | ImPlotDragToolFlags_NoFit, nullptr, &hovered,
                          &held)) {
      moveSpeedPoint(rules, index, point);
      form.submit(Message("speed.move"));
    }
    if (!hovered && !held) continue;
    overHandle = true;
    if (ImGui::BeginTooltip()) {
      text(fmt::format("{:g} m, {:g} m/s", rules.speed[index].distance, rules.speed[index].speed), 0, Face::Bold);
      if (!held) dimText(tr("speed.handleTip"));
      ImGui::EndTooltip();
    }
    if (index > 0 && ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
      rules.speed.erase(rules.speed.begin() + static_cast<std::ptrdiff_t>(index));
      form.submit(Message("speed.remove"));
    }
  }
  if (!overHandle && ImPlot::IsPlotHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
    addSpeedPoint(rules, {ImPlot::GetPlotMousePos().x, ImPlot::GetPlotMousePos().y});
    form.submit(Message("speed.add"));
  }
}

}  // namespace courselab::gui
