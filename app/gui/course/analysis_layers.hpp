#pragma once

#include "app/gui/course/day_analysis.hpp"
#include "app/gui/view/course_view.hpp"

namespace courselab::gui {

/// Trouble marks on the overview, the reach on the canvas, and lanes of take-off windows and difficulty.
Layers analysisLayers(const DayAnalysis& analysis);

/// The path of the solver's best line, with a ring at each press. Only when the view is close enough to read it.
void paintBestLine(const Strip& canvas, const DayAnalysis& analysis);

}  // namespace courselab::gui
