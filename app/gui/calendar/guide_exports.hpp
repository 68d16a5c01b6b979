#pragma once

#include "app/gui/shell/session.hpp"

namespace courselab::gui {

/// The Export menu's stage guide, and its picture of the stretch in view.
void addGuideExports(Session& session);

}  // namespace courselab::gui
