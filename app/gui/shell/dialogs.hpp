#pragma once

#include "app/gui/shell/session.hpp"

namespace courselab::gui {

/// Shows the first of the session's dialogs; the others wait their turn.
void drawDialogs(Session& session);

struct Choice {
  std::string_view key;
  /// Runs after the frame. May be empty.
  std::function<void()> action;
};

/// The buttons at a dialog's foot, the last one primary. Returns whether one was chosen.
bool drawChoices(Session& session, const std::vector<Choice>& choices);

void ask(Session& session, Message title, Message question, std::vector<Choice> choices);

void showPalette(Session& session);
void showGoTo(Session& session);
void showShortcuts(Session& session);
void showAbout(Session& session);

}  // namespace courselab::gui
