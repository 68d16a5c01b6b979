#pragma once

#include "app/gui/replay/deck.hpp"
#include "app/gui/replay/ghosts.hpp"

namespace courselab::gui {

/// The commands that keep the run on show: as a ghost, as a run file or as a track.
void addKeepingCommands(Session& session, const Deck& deck, Ghosts& ghosts);

}  // namespace courselab::gui
