#pragma once

#include "app/gui/replay/deck.hpp"

namespace courselab::gui {

/// The commands that play, step and jump through the deck's reel, and edit its copy.
void addTransportCommands(Session& session, Deck& deck, const std::function<bool()>& available);

/// Their buttons, the rate and the timeline.
void drawTransport(Session& session, Deck& deck);

}  // namespace courselab::gui
