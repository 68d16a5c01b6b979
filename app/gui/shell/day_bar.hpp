#pragma once

#include "app/gui/shell/session.hpp"

namespace courselab::gui {

/// Previous, the date with its picker, next and today.
void drawDayBar(Session& session);

/// "2027-01-03 Sun", or "Seed 42".
Message dayTitle(Seed seed);
/// "January", or in Japanese its bare number.
Message monthName(std::chrono::month month);

/// "January 2027"
Message monthTitle(std::chrono::year_month month);
/// "Mon"
Message weekdayName(std::chrono::weekday weekday);

}  // namespace courselab::gui
