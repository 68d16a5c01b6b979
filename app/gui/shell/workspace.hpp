#pragma once

#include <memory>

namespace courselab::gui {

class Session;

enum class WorkspaceId { Course, Draws, Replay, Audit, Calendar };

/// One tab of the window. Its constructor registers its commands and routes with the session.
class Workspace {
 public:
  virtual ~Workspace() = default;

  /// Before each frame, and twice a second when idle, whether it is shown or not. No ImGui calls belong here.
  virtual void update() {}
  virtual void onShow() {}
  /// Its part of the toolbar, right of the date and the rules.
  virtual void drawToolbar() {}
  virtual void draw() = 0;
};

std::unique_ptr<Workspace> makeCourseWorkspace(Session& session);
std::unique_ptr<Workspace> makeDrawsWorkspace(Session& session);
std::unique_ptr<Workspace> makeReplayWorkspace(Session& session);
std::unique_ptr<Workspace> makeAuditWorkspace(Session& session);
std::unique_ptr<Workspace> makeCalendarWorkspace(Session& session);

}  // namespace courselab::gui
