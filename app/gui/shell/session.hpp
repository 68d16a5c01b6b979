#pragma once

#include <deque>
#include <map>

#include "app/gui/shell/commands.hpp"
#include "app/gui/shell/file_kind.hpp"
#include "app/gui/shell/jobs.hpp"
#include "app/gui/shell/settings.hpp"
#include "app/gui/view/viewport.hpp"
#include "app/gui/widgets/controls.hpp"
#include "core/course/feature.hpp"
#include "core/edit/rules_editor.hpp"

namespace courselab::gui {

struct RunToShow;

/// How one workspace sends the user to another. Each is set by the workspace that serves it, and shows it.
struct Routes {
  std::function<void(std::uint64_t)> showDraw;
  std::function<void(std::size_t)> showFrame;
  std::function<void(const RunToShow&)> showRun;
  /// A script loads in the background. `then` runs once it is in use, and never if it fails.
  std::function<void(const Path&, std::function<void()> then)> openScript;
  std::map<FileKind, std::function<void(const std::vector<Path>&)>> open;
};

struct Dialog {
  Message title;
  /// At 100%.
  float width = 440;
  /// Draws the content, and returns true to close. Escape closes it too.
  std::function<bool()> draw;
};

struct Notice {
  Tone tone = Tone::Info;
  Message message;
};

/// What all workspaces share: the rules, the course on show, one view and one selection.
class Session {
 public:
  explicit Session(Settings loaded);

  Settings settings;
  RulesEditor editor;
  /// The rules given with `--rules` or `--script`: the user's word for runs that name none.
  GamePtr vouched;
  /// Wide enough at first to take in some obstacles.
  Viewport view{.span = 180};
  std::optional<Feature> selection;
  Routes routes;
  std::deque<Command> commands;
  std::deque<Dialog> dialogs;
  /// Stays under the toolbar until dismissed or replaced.
  std::optional<Notice> notice;
  /// The last thing done, in the status bar.
  Message status;
  WorkspaceId workspace = WorkspaceId::Course;
  bool quitting = false;
  Jobs jobs;

  /// Never null. Keep the pointer to notice when it changes.
  const CoursePtr& course() const { return course_; }
  Seed seed() const { return course_->seed; }

  /// That day under the rules being edited.
  void showDay(Seed seed);
  /// A course that may be under other rules, such as a run's. It stays until `showDay` or an edit.
  void showCourse(CoursePtr course);
  /// Follows the editor. The shell calls it before each frame.
  void refreshCourse();

  /// Selects a feature and brings it into view.
  void reveal(const Feature& feature);

  /// Opens each file in the workspace that fits it, and runs `then`. Both stop at a script that fails, so that nothing
  /// is compared with other rules in its place.
  void open(const std::vector<Path>& files, const std::function<void()>& then = {});

  /// Runs `action`; an error becomes a notice. Returns whether it went through.
  bool attempt(const std::function<void()>& action);
  /// The same, after this frame, when no panel is in the middle of reading what the action changes.
  void later(std::function<void()> action);
  void runDeferred();

  const Command& command(std::string_view key) const;
  void run(const Command& command);

  /// Asks for another frame. Anything that moves by itself calls this every frame.
  void redraw() { redrawWanted_ = true; }
  bool takeRedraw() { return std::exchange(redrawWanted_, false); }

 private:
  void openInTurn(std::map<FileKind, std::vector<Path>> byKind, const std::function<void()>& then);

  CoursePtr course_;
  /// The editor's game when the course was last made.
  GamePtr followed_;
  std::vector<std::function<void()>> deferred_;
  bool redrawWanted_ = true;
};

/// A button that runs a command, disabled with it and with its shortcut in the tooltip.
void commandButton(Session& session, std::string_view key, Look look = Look::Normal);
void commandIcon(Session& session, std::string_view key);

/// The rules' name for people, which says so when they are the stand-in.
Message gameTitle(const Game& game);

}  // namespace courselab::gui
