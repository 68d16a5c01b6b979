#pragma once

#include "app/gui/shell/session.hpp"
#include "app/gui/shell/window.hpp"

namespace courselab::gui {

class RulesFiles;

/// The whole program inside a window: the session, the workspaces and the frame around them.
class Application {
 public:
  Application(Window& window, Settings settings);
  Application(const Application&) = delete;
  Application& operator=(const Application&) = delete;
  ~Application();

  Session& session() { return session_; }

  /// Until the user quits. It sleeps while nothing changes.
  void run();

  /// Takes in what happened since the last frame. Returns whether that calls for a new one.
  bool update();
  void buildFrame(std::optional<float> seconds = {});
  /// Builds frames until the background work is done and the layout has come to rest.
  void settle();

 private:
  void draw();
  void drawToolbar();
  void followSettings();

  Window& window_;
  Session session_;
  std::unique_ptr<RulesFiles> rulesFiles_;
  std::map<WorkspaceId, std::unique_ptr<Workspace>> workspaces_;
  std::optional<WorkspaceId> shown_;
  std::pair<bool, float> appliedTheme_{};
};

/// Adds the window's strings to the table. Errors from before the window opens need them too.
void loadWindowStrings();

}  // namespace courselab::gui
