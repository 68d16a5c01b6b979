#pragma once

#include "app/gui/audit/moderation.hpp"

namespace courselab::gui {

void addAuditCommands(Session& session, Moderation& moderation);

}  // namespace courselab::gui
