#pragma once

#include "app/gui/view/course_view.hpp"
#include "core/trace/diff_report.hpp"
#include "core/trace/traced_terrain.hpp"

namespace courselab::gui {

/// A diff with all that showing it needs, made off the window's thread.
struct DiffView {
  DiffView(TraceDiff made, const Game& game);

  TraceDiff diff;
  std::vector<DiffRow> rows;
  /// For each difference, its row.
  std::vector<std::size_t> differenceRows;
  /// Of the attempt in which the first difference is.
  TracedTerrain terrainA;
  TracedTerrain terrainB;
};

/// A trace's file name, or the rules' title for the trace that they give.
std::string sideName(const DiffView& view, Side side, const Game& game);

/// Returns the row that was clicked.
std::optional<std::size_t> drawDiffRows(const DiffView& view, std::optional<std::size_t> current, const Game& game);

/// The cause, the fix and the numbers of one difference.
void drawDifference(const DiffView& view, std::size_t index);

/// Trace A's terrain as an outline over B's.
Layers diffLayers(const DiffView& view, const Game& game);

}  // namespace courselab::gui
