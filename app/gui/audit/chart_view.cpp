#include <implot.h>

#include "app/gui/audit/panels.hpp"

namespace courselab::gui {
namespace {

ImU32 roleColour(ChartRole role) {
  return std::array{palette().accent, palette().dim, palette().warning, palette().bad}[static_cast<std::size_t>(role)];
}

void plotUprights(const ChartSeries& series, const std::string& label, double width) {
  const ImU32 colour = faded(roleColour(series.role), series.mark == ChartMark::Spans ? 0.35F : 1.0F);
  ImPlot::SetNextLineStyle(colourVector(colour));
  ImPlot::PlotDummy(label.c_str());
  ImPlot::PushPlotClipRect();
  for (const ChartPoint& point : series.points) {
    const ImVec2 foot = ImPlot::PlotToPixels(point.x + (width / 2), point.low);
    const ImVec2 head = ImPlot::PlotToPixels(point.x - (width / 2), point.y);
    // One frame in thousands must still be seen.
    ImPlot::GetPlotDrawList()->AddRectFilled({std::min(head.x, foot.x - 1), std::min(head.y, foot.y - px(2))}, foot,
                                             colour);
  }
  ImPlot::PopPlotClipRect();
}

void plotSeries(const ChartSeries& series, double barWidth) {
  if (series.points.empty()) return;
  const std::string label = series.legend(language());
  const ImVec4 colour = colourVector(roleColour(series.role));
  const ChartPoint& first = series.points.front();
  const auto count = static_cast<int>(series.points.size());
  ImPlot::SetNextLineStyle(colour, px(1.5F));
  if (series.mark == ChartMark::Line) {
    ImPlot::PlotLine(label.c_str(), &first.x, &first.y, count, 0, 0, sizeof first);
  } else if (series.mark == ChartMark::Dots || series.mark == ChartMark::Crosses) {
    const bool dots = series.mark == ChartMark::Dots;
    const float size = count == 1 ? (dots ? 4.0F : 8.0F) : (dots ? 1.6F : 5.5F);
    ImPlot::SetNextMarkerStyle(dots ? ImPlotMarker_Circle : ImPlotMarker_Cross, px(size), colour, px(1.3F), colour);
    ImPlot::PlotScatter(label.c_str(), &first.x, &first.y, count, 0, 0, sizeof first);
  } else {
    plotUprights(series, label, barWidth);
  }
}

const ChartPoint* pointUnderMouse(const Chart& chart) {
  const ChartPoint* nearest = nullptr;
  float least = px(12);
  for (const ChartSeries& series : chart.series) {
    for (const ChartPoint& point : series.points) {
      if (!point.source) continue;
      const ImVec2 gap = ImPlot::PlotToPixels(point.x, point.y) - ImGui::GetMousePos();
      const float distance = std::hypot(gap.x, series.mark == ChartMark::Bars ? 0 : gap.y);
      if (distance < least) std::tie(nearest, least) = std::pair(&point, distance);
    }
  }
  return nearest;
}

}  // namespace

std::optional<std::uint32_t> drawChart(const Chart& chart, std::string_view clickHintKey) {
  paragraph(tr(chart.caption), palette().dim, Face::Small);
  const UseFace small(Face::Small);
  // Each chart gets its own zoom, which starts at the whole.
  const std::string id = fmt::format("{}/{}/{}", chart.title.key(), chart.x.high, chart.y.high);
  const ImVec2 size(-1, std::max(ImGui::GetContentRegionAvail().y, px(120)));
  if (!ImPlot::BeginPlot(id.c_str(), size,
                         ImPlotFlags_NoTitle | ImPlotFlags_NoMenus | ImPlotFlags_NoBoxSelect | ImPlotFlags_NoMouseText))
    return std::nullopt;
  ImPlot::SetupAxes(tr(chart.xLabel).c_str(), tr(chart.yLabel).c_str(),
                    ImPlotAxisFlags_NoGridLines | ImPlotAxisFlags_NoHighlight, ImPlotAxisFlags_NoHighlight);
  ImPlot::SetupAxesLimits(chart.x.low, chart.x.high, chart.y.low, chart.y.high);
  ImPlot::SetupAxisLimitsConstraints(ImAxis_X1, chart.x.low, chart.x.high);
  ImPlot::SetupAxisLimitsConstraints(ImAxis_Y1, chart.y.low, chart.y.high);
  ImPlot::SetupLegend(ImPlotLocation_NorthEast, ImPlotLegendFlags_NoButtons | ImPlotLegendFlags_Outside);
  for (const ChartSeries& series : chart.series) plotSeries(series, chart.barWidth);
  landmark("queue.chart", ImPlot::GetPlotPos(), ImPlot::GetPlotPos() + ImPlot::GetPlotSize());

  std::optional<std::uint32_t> clicked;
  if (const ChartPoint* point = ImPlot::IsPlotHovered() ? pointUnderMouse(chart) : nullptr) {
    ImPlot::GetPlotDrawList()->AddCircle(ImPlot::PlotToPixels(point->x, point->y), px(7), palette().text);
    if (ImGui::BeginTooltip()) {
      text(tr("queue.pointValues", tr(chart.xLabel), point->x, tr(chart.yLabel), point->y));
      dimText(tr(clickHintKey, *point->source));
      ImGui::EndTooltip();
    }
    const bool dragged = ImGui::GetIO().MouseDragMaxDistanceSqr[0] > px(4) * px(4);
    if (ImGui::IsMouseReleased(ImGuiMouseButton_Left) && !dragged) clicked = point->source;
  }
  ImPlot::EndPlot();
  return clicked;
}

}  // namespace courselab::gui
