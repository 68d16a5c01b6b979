#pragma once

#include "app/gui/replay/deck.hpp"
#include "app/gui/replay/ghosts.hpp"
#include "app/gui/view/course_view.hpp"

namespace courselab::gui {

/// The runner, its arc and the ghosts on the canvas, with height, presses and frame lengths on the lanes.
Layers replayLayers(Deck& deck, const Ghosts& ghosts, const CoursePtr& course);

/// "Crashed", "Finished"
Message endingTitle(Ending ending);

}  // namespace courselab::gui
