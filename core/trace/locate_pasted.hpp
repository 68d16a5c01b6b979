#pragma once

#include "core/course/course.hpp"
#include "core/random/locate.hpp"
#include "core/text/message.hpp"

namespace courselab {

/// Where in the game's days the pasted values were drawn.
Location locatePasted(std::string_view text, const Game& game, Progress& progress);

/// How many states and days there are, and what to do if that is too many or none.
Message locationSummary(const Location& location);

/// The segment that took a draw, with the draw's name.
Message placeOfDraw(const Course& course, std::size_t draw);

}  // namespace courselab
