#include "app/gui/draws/diff_view.hpp"

#include <algorithm>

#include "app/gui/view/terrain_painter.hpp"
#include "app/gui/widgets/tables.hpp"

namespace courselab::gui {
namespace {

void drawEventCells(const Trace& trace, EventIndex index, bool differs) {
  if (index == noEvent) {
    for (int column = 0; column < 2; ++column) ImGui::TableNextColumn();
    return;
  }
  const TraceEvent& event = trace.events[index];
  const ImU32 ink = differs ? palette().bad : event.kind == EventKind::Draw ? palette().text : palette().dim;
  if (event.kind == EventKind::Draw) numberText(fmt::to_string(event.number), palette().dim);
  ImGui::TableNextColumn();
  const std::string words =
      event.kind == EventKind::Draw
          ? fmt::format("{:.10f}  {:<10} {}", event.value, trace.nameAt(event.label), trace.nameAt(event.site))
          : tr(eventSummary(trace, event));
  fittedText(words, ImGui::GetContentRegionAvail().x, ink, Face::Mono);
  ImGui::TableNextColumn();
}

void drawNumbers(const NumberPair& pair) {
  heading(pair.name);
  const Properties rows(pair.name.c_str(), 76);
  rows.value("tracePanel.sideA", fmt::to_string(pair.a), palette().bad);
  rows.value("tracePanel.sideB", fmt::to_string(pair.b));
  rows.value("tracePanel.bitsA", bitsText(pair.a), palette().dim);
  rows.value("tracePanel.bitsB", bitsText(pair.b), palette().dim);
  if (pair.ulps()) rows.value("tracePanel.ulps", fmt::to_string(*pair.ulps()));
}

/// Boxes narrower than a pixel are left out, so the work is bounded by the width of the canvas.
void forBoxesInSight(const Strip& canvas, const TracedTerrain& terrain, const std::function<void(const Box&)>& paint) {
  for (const Box& box : terrain.boxes) {
    if (canvas.shows(box.x0, box.x1) && box.x1 - box.x0 > canvas.metresPerPixel()) paint(box);
  }
}

}  // namespace

DiffView::DiffView(TraceDiff made, const Game& game)
    : diff(std::move(made)), rows(sideBySide(diff)), differenceRows(rowsOf(rows, diff.differences)) {
  const std::size_t attempt = diff.same() ? 0 : diff.differences.front().attempt;
  terrainA = terrainOf(*diff.a, attempt, game);
  if (!diff.againstGame) terrainB = terrainOf(*diff.b, attempt, game);
}

std::string sideName(const DiffView& view, Side side, const Game& game) {
  if (side == Side::B && view.diff.againstGame) return tr(gameTitle(game));
  return pathText(pathFromText((side == Side::A ? view.diff.a : view.diff.b)->name).filename());
}

std::optional<std::size_t> drawDiffRows(const DiffView& view, std::optional<std::size_t> current, const Game& game) {
  const float half = (ImGui::GetContentRegionAvail().x / 2) - px(20);
  const float left = ImGui::GetCursorPosX();
  fittedText(tr("tracePanel.headA", sideName(view, Side::A, game)), half, 0, Face::Bold);
  ImGui::SameLine(left + half + px(36));
  fittedText(tr("tracePanel.headB", sideName(view, Side::B, game)), half, 0, Face::Bold);
  if (!beginTable("events", {{"tracePanel.line", 52, true},
                             {"draws.index", 46, true},
                             {"tracePanel.eventA"},
                             {"draws.index", 46, true},
                             {"tracePanel.eventB"},
                             {"common.blank", 16}})) {
    return std::nullopt;
  }
  const auto clicked = tableRows("events", view.rows.size(), current, [&](std::size_t index) {
    const DiffRow& row = view.rows[index];
    const bool differs = std::ranges::contains(view.differenceRows, index);
    if (row.a != noEvent) numberText(fmt::to_string(view.diff.a->events[row.a].line), faded(palette().dim, 0.7F));
    ImGui::TableNextColumn();
    drawEventCells(*view.diff.a, row.a, differs);
    drawEventCells(*view.diff.b, row.b, differs);
    if (differs) text(icon("equal-not"), palette().bad);
  });
  ImGui::EndTable();
  return clicked;
}

void drawDifference(const DiffView& view, std::size_t index) {
  constexpr int mostNumbers = 12;
  const Difference& difference = view.diff.differences[index];
  if (index == 0) {
    heading(tr(causeTitle(difference.cause)));
    badge(Tone::Bad, causeCode(difference.cause));
  } else {
    heading(tr("tracePanel.later", index));
  }
  const Message place = view.diff.againstGame ? difference.place()
                                              : Message("tracePanel.inSide", difference.blamed == Side::A ? "A" : "B",
                                                        difference.place());
  paragraph(tr(place), palette().dim);
  paragraph(tr(difference.what));
  callout(Tone::Info, tr(index == 0 ? difference.fix : Message("tracePanel.mayFollow")));
  for (int shown = 0; const NumberPair& pair : difference.numbers) {
    if (!pair.same() && shown++ < mostNumbers) drawNumbers(pair);
  }
}

Layers diffLayers(const DiffView& view, const Game& game) {
  Layers layers;
  if (!view.terrainB.boxes.empty()) layers.fadeFrom = 0;
  const char* key = view.terrainA.boxes.empty() ? "tracePanel.noTerrain"
                    : view.terrainA.rebuilt     ? "tracePanel.legendRebuilt"
                                                : "tracePanel.legend";
  layers.overTerrain =
      [&view, legend = tr(key, sideName(view, Side::A, game), sideName(view, Side::B, game))](const Strip& canvas) {
        forBoxesInSight(canvas, view.terrainB, [&](const Box& box) { paintBox(canvas, box, palette().turf); });
        forBoxesInSight(canvas, view.terrainA, [&](const Box& box) {
          canvas.outline({box.x0, box.x1}, {std::max(box.bottom, canvas.y.low - 1), box.top}, palette().warning, 2);
        });
        canvas.tag({canvas.max.x - px(6), canvas.min.y + px(22)}, legend, palette().warning, {1, 0});
      };
  return layers;
}

}  // namespace courselab::gui
