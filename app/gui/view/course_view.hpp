#pragma once

#include "app/gui/shell/session.hpp"
#include "app/gui/view/strip.hpp"
#include "app/gui/widgets/panes.hpp"

namespace courselab::gui {

/// A band under the canvas, on the same distance axis.
struct Lane {
  std::string title;
  /// At 100%.
  float height = 40;
  /// Sets `y`, then draws.
  std::function<void(Strip&)> draw;
  /// Its line of the tooltip for a distance. May be empty.
  std::function<std::string(double)> read;
};

/// What a workspace adds to the shared view of the session's course. Every part is optional.
struct Layers {
  std::function<void(const Strip&)> overview;
  std::function<void(const Strip&)> underTerrain;
  /// May add ImGui items, such as handles, which then get the mouse before the canvas does.
  std::function<void(const Strip&)> overTerrain;
  std::vector<Lane> lanes;
  /// Segments from here on are only hinted at.
  std::size_t fadeFrom = SIZE_MAX;
  /// The height to keep in sight when zoomed in, instead of the ground's.
  std::optional<double> focusHeight;
  /// Pressing on the lanes calls this with the distance, instead of panning.
  std::function<void(double)> scrub;
};

Lane speedLane(const CoursePtr& course);

/// The whole course with the view's box on it, as high as it needs.
void drawOverview(Session& session, const Layers& layers);

/// The canvas, the ruler and the lanes, in the space left.
void drawCourseView(Session& session, const Layers& layers);

/// The usual arrangement: the overview on top, the view over a table, and an inspector at the right.
/// `name` keeps the handles' places in the settings.
void drawCourseWorkspace(Session& session, std::string_view name, const Layers& layers, const Drawing& inspector,
                         const Drawing& table);

}  // namespace courselab::gui
