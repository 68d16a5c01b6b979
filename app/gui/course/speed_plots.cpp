#include "app/gui/course/speed_plots.hpp"

#include <implot.h>

#include <algorithm>

#include "app/gui/view/terrain_painter.hpp"

namespace courselab::gui {
namespace {

bool beginSpeedPlot(const char* id, ImVec2 size, std::string_view xKey, double xMax, std::string_view yKey,
                    double yMax) {
  if (!ImPlot::BeginPlot(id, size,
                         ImPlotFlags_NoTitle | ImPlotFlags_NoMenus | ImPlotFlags_NoBoxSelect | ImPlotFlags_NoMouseText))
    return false;
  ImPlot::SetupAxes(tr(xKey).c_str(), tr(yKey).c_str(), ImPlotAxisFlags_NoGridLines | ImPlotAxisFlags_NoHighlight,
                    ImPlotAxisFlags_NoHighlight);
  ImPlot::SetupAxesLimits(-0.02 * xMax, 1.03 * xMax, 0, yMax, ImPlotCond_Always);
  ImPlot::SetupLegend(ImPlotLocation_SouthEast, ImPlotLegendFlags_NoButtons);
  return true;
}

void plotLine(const std::string& name, const std::vector<double>& xs, const std::vector<double>& ys, ImU32 colour,
              float weight = 2) {
  ImPlot::SetNextLineStyle(colourVector(colour), px(weight));
  ImPlot::PlotLine(name.c_str(), xs.data(), ys.data(), static_cast<int>(xs.size()));
}

void plotSpeedLimit(double xMax, double limit) {
  plotLine(tr("speed.limit"), {0, xMax}, {limit, limit}, palette().bad, 1);
}

int kilometres(double metres, char* text, int size, void* /*unused*/) {
  return std::snprintf(text, static_cast<std::size_t>(size), "%g", metres / 1000);
}

void readOut(const Game& game, double distance) {
  if (!ImPlot::IsPlotHovered() || ImGui::IsAnyItemHovered() || ImGui::IsAnyItemActive() || !ImGui::BeginTooltip())
    return;
  distance = std::clamp(distance, 0.0, game.rules().limits.maxDistance);
  text(stageName(game.rules(), game.rules().stageAt(distance)), 0, Face::Bold);
  text(tr("speed.readOut", distance, game.speed().at(distance), game.arrivalTimes().earliest(distance),
          distance / game.rules().limits.maxSpeed));
  ImGui::EndTooltip();
}

}  // namespace

SpeedPlots::Samples SpeedPlots::sample(const Game& game) {
  const double finish = game.rules().limits.maxDistance;
  Samples samples;
  for (int step = 0; step <= 200; ++step) samples.distance.push_back(finish * step / 200);
  for (const SpeedPoint& point : game.rules().speed) samples.distance.push_back(std::min(point.distance, finish));
  std::ranges::sort(samples.distance);
  for (const double distance : samples.distance) {
    samples.time.push_back(game.arrivalTimes().earliest(distance));
    samples.speed.push_back(game.speed().at(distance));
  }
  return samples;
}

void SpeedPlots::draw(Session& session, const std::function<void()>& edit) {
  if (std::exchange(game_, session.course()->game) != game_) samples_ = sample(*game_);
  if (std::exchange(savedGame_, session.editor.savedGame()) != savedGame_) savedSamples_ = sample(*savedGame_);
  if (!session.editor.previewing())
    topSpeed_ = 1.2 * std::max(std::ranges::max(samples_.speed), game_->rules().limits.maxSpeed);

  const UseFace small(Face::Small);
  const ImVec2 space = ImGui::GetContentRegionAvail() - ImVec2(2 * ImGui::GetStyle().ItemSpacing.x, 0);
  plotAgainstDistance(session, space * ImVec2(0.42F, 1), edit);
  ImGui::SameLine();
  plotAgainstTime(space * ImVec2(0.29F, 1));
  ImGui::SameLine();
  plotProgress(space * ImVec2(0.29F, 1));
}

void SpeedPlots::markStages(bool byTime) const {
  std::vector<double> borders;
  for (const Stage& stage : game_->rules().stages)
    borders.push_back(byTime ? game_->arrivalTimes().earliest(stage.from) : stage.from);
  ImPlot::SetNextLineStyle(colourVector(faded(palette().dim, 0.2F)), 1);
  ImPlot::PlotInfLines("##stages", borders.data(), static_cast<int>(borders.size()));
}

void SpeedPlots::plotAgainstDistance(Session& session, ImVec2 size, const std::function<void()>& edit) const {
  const Limits& limits = game_->rules().limits;
  if (!beginSpeedPlot("by distance", size, "speed.distanceAxis", limits.maxDistance, "speed.speedAxis", topSpeed_))
    return;
  ImPlot::SetupAxisFormat(ImAxis_X1, kilometres);
  markStages(false);
  if (savedSamples_.speed != samples_.speed)
    plotLine(tr("speed.saved"), savedSamples_.distance, savedSamples_.speed, palette().dim, 1);
  plotSpeedLimit(limits.maxDistance, limits.maxSpeed);
  plotLine("##speed", samples_.distance, samples_.speed, palette().accent);
  const double here = session.view.centre();
  ImPlot::SetNextLineStyle(colourVector(faded(palette().text, 0.5F)), 1);
  ImPlot::PlotInfLines("##view", &here, 1);
  edit();
  readOut(*game_, ImPlot::GetPlotMousePos().x);
  ImPlot::EndPlot();
}

void SpeedPlots::plotAgainstTime(ImVec2 size) const {
  if (!beginSpeedPlot("by time", size, "speed.timeAxis", samples_.time.back(), "speed.speedAxis", topSpeed_)) return;
  markStages(true);
  plotSpeedLimit(samples_.time.back(), game_->rules().limits.maxSpeed);
  plotLine("##speed", samples_.time, samples_.speed, palette().accent);
  readOut(*game_, game_->arrivalTimes().farthest(ImPlot::GetPlotMousePos().x));
  ImPlot::EndPlot();
}

void SpeedPlots::plotProgress(ImVec2 size) const {
  const Limits& limits = game_->rules().limits;
  if (!beginSpeedPlot("progress", size, "speed.timeAxis", samples_.time.back(), "speed.distanceAxis",
                      limits.maxDistance * 1.05))
    return;
  ImPlot::SetupAxisFormat(ImAxis_Y1, kilometres);
  ImPlot::SetupLegend(ImPlotLocation_NorthWest, ImPlotLegendFlags_NoButtons);
  markStages(true);
  plotLine(tr("speed.limit"), {0, limits.maxDistance / limits.maxSpeed}, {0, limits.maxDistance}, palette().bad, 1);
  plotLine(tr("speed.fastest"), samples_.time, samples_.distance, palette().accent);
  readOut(*game_, game_->arrivalTimes().farthest(ImPlot::GetPlotMousePos().x));
  ImPlot::EndPlot();
}

}  // namespace courselab::gui
