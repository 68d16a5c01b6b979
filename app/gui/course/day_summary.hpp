#pragma once

#include "app/gui/course/day_analysis.hpp"

namespace courselab::gui {

/// Whether the day can be finished, how hard it is, and its reach at each frame rate.
void drawDaySummary(Session& session, DayAnalysis& analysis);

}  // namespace courselab::gui
