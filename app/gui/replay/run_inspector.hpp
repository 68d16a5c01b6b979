#pragma once

#include "app/gui/replay/deck.hpp"

namespace courselab::gui {

/// The verdict, the claim against the replay, the findings and the exact state.
void drawRunInspector(Session& session, Deck& deck);

Tone verdictTone(Verdict verdict);

}  // namespace courselab::gui
