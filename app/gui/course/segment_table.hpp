#pragma once

#include "app/gui/shell/session.hpp"

namespace courselab::gui {

void drawSegmentTable(Session& session);

}  // namespace courselab::gui
