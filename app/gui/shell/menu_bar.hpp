#pragma once

#include "app/gui/shell/session.hpp"

namespace courselab::gui {

/// The menus, made from the session's commands, and the workspaces' tabs.
void drawMenuBar(Session& session);

void drawMenuItem(Session& session, const Command& command);

}  // namespace courselab::gui
