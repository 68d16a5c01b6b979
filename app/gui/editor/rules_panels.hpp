#pragma once

#include "app/gui/editor/rules_form.hpp"

namespace courselab::gui {

void drawStageEditor(Session& session, RulesForm& form);
/// Physics, terrain, limits and the seed's rule.
void drawSettingsEditor(RulesForm& form);
void drawDrawOrderEditor(RulesForm& form);
/// Every day's patches.
void drawPatchList(Session& session, RulesForm& form);

/// Inside the plot of speed against distance: its points as handles.
void drawSpeedHandles(RulesForm& form);

}  // namespace courselab::gui
