#pragma once

#include "core/course/course.hpp"

namespace courselab::gui {

/// One draw from the date to the terrain: what it became, mulberry32's steps, and the start state.
void drawDrawInspector(const Course& course, std::uint64_t index);

/// Only its first part.
void drawDrawMeaning(const Course& course, std::uint64_t index);

}  // namespace courselab::gui
