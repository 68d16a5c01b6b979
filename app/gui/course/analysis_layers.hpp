#pragma once

#include "app/gui/course/day_analysis.hpp"
#include "app/gui/view/course_view.hpp"

namespace courselab::gui {

/// Trouble marks on the overview, the reach on the canvas, and lanes of take-off windows and difficulty.
Layers analysisLayers(const DayAnalysis& analysis);

}  // namespace courselab::gui
