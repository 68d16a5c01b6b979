#pragma once

#include "app/gui/replay/ghosts.hpp"
#include "core/audit/run.hpp"
#include "core/sim/live_run.hpp"

namespace courselab::gui {

/// The user playing the course on show, with a key or a click.
class HandPlay {
 public:
  explicit HandPlay(Session& session);

  /// Fills the workspace and plays one frame. Returns false when the run is over or given up.
  bool draw(const Ghosts& ghosts);

  /// Without frames when it was given up before the first press.
  Run run() const;
  const CoursePtr& course() const { return live_.course(); }

 private:
  void paint(const Strip& canvas, const Ghosts& ghosts) const;

  Session& session_;
  LiveRun live_;
  bool started_ = false;
};

}  // namespace courselab::gui
