#pragma once

#include "app/gui/shell/session.hpp"

namespace courselab::gui {

/// For an inspector: the selected feature, its segment and the draw that sized it. Nothing without a selection.
void drawSelectionCard(Session& session);

}  // namespace courselab::gui
