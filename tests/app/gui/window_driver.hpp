#pragma once

#include "app/gui/shell/application.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/process.hpp"

namespace courselab::test {

/// A display of its own under Xvfb, and an empty config folder, for as long as it lives.
class VirtualDisplay {
 public:
  explicit VirtualDisplay(ImVec2 size = {1280, 720});
  ~VirtualDisplay() { server_.stop(SIGTERM); }

 private:
  ScratchFolder config_;
  Process server_;
};

/// The real window, worked by real X events from xdotool. Each action waits until the window has come to rest.
/// Things are found by their landmark: a control by its string key, a menu item as "menu/KEY", a row as "TABLE/ROW".
class WindowDriver {
 public:
  WindowDriver();
  WindowDriver(const WindowDriver&) = delete;
  WindowDriver& operator=(const WindowDriver&) = delete;
  ~WindowDriver();

  gui::Session& session() { return application_->session(); }
  gui::Application& application() { return *application_; }
  /// As after a crash: a new program in the same window and config folder.
  void restart();

  const gui::Landmarks& landmarks() const { return landmarks_; }
  bool has(std::string_view name) const { return landmarks_.places.contains(name); }
  /// Whether any text on show contains this.
  bool shows(std::string_view words) const;
  std::string allText() const;

  /// The point at that share of a landmark's width and height. Throws when it is not on show.
  ImVec2 at(std::string_view name, ImVec2 share = {0.5F, 0.5F}) const;
  /// A point of the course on the canvas, in metres.
  ImVec2 onCanvas(double x, double y) const;

  void hover(ImVec2 point);
  void click(ImVec2 point, int times = 1);
  void click(std::string_view name) { click(at(name)); }
  void rightClick(ImVec2 point);
  void drag(ImVec2 from, ImVec2 to);
  /// Positive is away from the user.
  void wheel(ImVec2 point, int notches);
  /// Opens the menus in turn, then clicks the command: `menu({"menu.file", "menu.samples"}, "sample.honest")`.
  void menu(std::initializer_list<std::string_view> menus, std::string_view command);
  /// As xdotool spells it: "ctrl+g", "period", "Return".
  void press(const std::string& keys);
  /// A closing newline is the Return key.
  void type(const std::string& words);
  /// Through the callback that the system calls for dropped files.
  void drop(const std::vector<std::string>& files);
  void dropWithoutWaiting(const std::vector<std::string>& files);

  /// Lets that many sixtieths of a second pass.
  void frames(int count);
  void settle();

  /// Saves NAME.png when COURSELAB_SHOTS names a folder, in Japanese and the light theme as well.
  void shot(const std::string& name);

 private:
  void send(std::vector<std::string> actions);

  VirtualDisplay display_;
  gui::Landmarks landmarks_;
  std::unique_ptr<gui::Window> window_;
  std::unique_ptr<gui::Application> application_;
};

}  // namespace courselab::test
