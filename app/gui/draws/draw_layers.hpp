#pragma once

#include "app/gui/view/course_view.hpp"

namespace courselab::gui {

/// The course as it stands after the draw at `index`, with the draws' values on a lane.
Layers layersAfterDraw(const CoursePtr& course, std::uint64_t index);

/// A flag at a distance, on the canvas and on the overview.
void addMarker(Layers& layers, double distance, std::string words, ImU32 colour);

}  // namespace courselab::gui
