#pragma once

#include "app/gui/replay/deck.hpp"

namespace courselab::gui {

/// Every frame of the reel. Clicking or dragging in its press column edits a copy of the run.
class FrameTable {
 public:
  void draw(Session& session, Deck& deck);

 private:
  void drawPressCell(Session& session, Deck& deck, std::uint32_t frame);

  /// While the mouse is down in the press column: whether it sets presses or clears them.
  std::optional<bool> stroke_;
};

}  // namespace courselab::gui
