#pragma once

#include "app/gui/view/course_view.hpp"

namespace courselab::gui {

/// The course as it stands after the draw at `index`, with the draws' values on a lane.
Layers layersAfterDraw(const CoursePtr& course, std::uint64_t index);

}  // namespace courselab::gui
