#pragma once

#include "app/gui/shell/session.hpp"

namespace courselab::gui {

/// Shows what the unsaved edit does to days and recordings, then runs `save` if the user goes on.
void reviewBeforeSaving(Session& session, const std::function<void()>& save);

}  // namespace courselab::gui
