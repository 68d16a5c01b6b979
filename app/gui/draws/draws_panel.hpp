#pragma once

#include "app/gui/draws/draw_cursor.hpp"
#include "app/gui/view/course_view.hpp"

namespace courselab::gui {

/// One way of looking at the draws: it fills the table and the inspector, and may draw on the course.
class DrawsPanel {
 public:
  virtual ~DrawsPanel() = default;

  virtual void update(bool /*shown*/) {}
  virtual Layers layers() = 0;
  virtual void drawTable() = 0;
  virtual void drawInspector() = 0;
};

/// What the workspace gives each panel.
struct PanelSeat {
  Session& session;
  DrawCursor& cursor;
  /// Brings the panel to the front.
  std::function<void()> show;
};

std::unique_ptr<DrawsPanel> makeTablePanel(const PanelSeat& seat);
std::unique_ptr<DrawsPanel> makeScriptPanel(const PanelSeat& seat);
std::unique_ptr<DrawsPanel> makeTracePanel(const PanelSeat& seat);
std::unique_ptr<DrawsPanel> makeLocatePanel(const PanelSeat& seat);

}  // namespace courselab::gui
