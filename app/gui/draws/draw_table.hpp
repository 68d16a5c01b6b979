#pragma once

#include "app/gui/draws/draw_cursor.hpp"

namespace courselab::gui {

void drawDrawTable(const Course& course, DrawCursor& cursor);

}  // namespace courselab::gui
