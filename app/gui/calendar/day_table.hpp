#pragma once

#include "app/gui/calendar/calendar.hpp"

namespace courselab::gui {

/// The filter, and the days that it keeps as a table that sorts.
void drawDayTable(Calendar& calendar);

}  // namespace courselab::gui
