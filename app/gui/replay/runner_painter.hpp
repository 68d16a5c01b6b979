#pragma once

#include "app/gui/view/strip.hpp"
#include "core/course/runner.hpp"

namespace courselab::gui {

/// The figure, and under it the hitbox: a line at the feet, since the model gives the runner no height.
void paintRunner(const Strip& canvas, const Runner& runner, const Physics& physics, ImU32 colour);

}  // namespace courselab::gui
