#pragma once

#include "app/gui/shell/session.hpp"

namespace courselab::gui {

/// The commands that belong to no workspace: days, the view, appearance and help.
void addShellCommands(Session& session);

}  // namespace courselab::gui
