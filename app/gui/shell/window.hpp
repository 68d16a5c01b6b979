#pragma once

#include <imgui.h>

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/text/file.hpp"

struct GLFWwindow;

namespace courselab::gui {

/// The system's window with its OpenGL, ImGui and ImPlot contexts. There is one at a time.
class Window {
 public:
  /// `size` is at 100%. Throws an Error when there is no display or no OpenGL 3.
  Window(ImVec2 size, std::optional<float> scale);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  float scale() const;
  /// At 100%.
  ImVec2 size() const;
  void setTitle(const std::string& title);
  GLFWwindow* handle() const { return handle_; }

  /// Sleeps until the user acts, `wake` is called or the time is up. Returns whether there is reason to draw.
  bool waitForEvents(double seconds);
  /// From any thread.
  static void wake();
  std::vector<Path> takeDroppedFiles() { return std::exchange(dropped_, {}); }
  bool takeCloseRequest();

  /// Lays out one frame. `seconds` stands in for the time since the last.
  void build(const std::function<void()>& content, std::optional<float> seconds = {});
  void present();
  void saveScreenshot(const Path& png);

 private:
  void render();

  GLFWwindow* handle_ = nullptr;
  std::optional<float> fixedScale_;
  std::string title_;
  std::vector<Path> dropped_;
  bool exposed_ = true;
};

/// Where the fonts are installed, relative to the program.
Path shareFolder();

}  // namespace courselab::gui
