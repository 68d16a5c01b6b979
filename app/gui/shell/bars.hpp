#pragma once

#include "app/gui/shell/session.hpp"

namespace courselab::gui {

void drawNotice(Session& session);
void drawStatusBar(Session& session);

}  // namespace courselab::gui
