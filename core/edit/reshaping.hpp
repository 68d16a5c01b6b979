#pragma once

#include "core/rules/rules.hpp"

// Edits of the rules' lists that keep the rest of the rules in step.

namespace courselab {

void moveDraw(Rules& rules, std::size_t from, std::size_t to);
/// Adds a draw that is taken and not used, under a name not yet in the list.
void addSpareDraw(Rules& rules);
/// Its patches follow the new name.
void renameDraw(Rules& rules, std::size_t index, const std::string& name);
/// Its patches go with it.
void removeDraw(Rules& rules, std::size_t index);

/// Adds a copy of the stage halfway through it, so that no course changes.
void splitStage(Rules& rules, std::size_t index);
/// The stage before takes over its stretch; the first's goes to the second.
void removeStage(Rules& rules, std::size_t index);

/// To a whole metre between its neighbours, and a tenth of a m/s. The first point stays at the start.
void moveSpeedPoint(Rules& rules, std::size_t index, SpeedPoint to);
void addSpeedPoint(Rules& rules, SpeedPoint at);

}  // namespace courselab
