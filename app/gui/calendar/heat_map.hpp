#pragma once

#include "app/gui/calendar/calendar.hpp"

namespace courselab::gui {

/// The measures to choose from, the year or the month as a grid, and its legend.
void drawHeatMap(Calendar& calendar);

}  // namespace courselab::gui
