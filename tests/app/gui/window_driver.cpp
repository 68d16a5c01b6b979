#include "tests/app/gui/window_driver.hpp"

#include <GLFW/glfw3.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <thread>

namespace courselab::test {
namespace {

std::vector<std::string> pointerTo(ImVec2 point) {
  return {"mousemove", fmt::to_string(std::lround(point.x)), fmt::to_string(std::lround(point.y))};
}

}  // namespace

VirtualDisplay::VirtualDisplay(ImVec2 size)
    : server_({"Xvfb", "-displayfd", "1", "-screen", "0", fmt::format("{}x{}x24", size.x, size.y), "-nolisten", "tcp",
               "-noreset", "-r"}) {
  for (int tries = 0; !server_.out().ends_with('\n'); ++tries) {
    if (tries == 6000) throw std::runtime_error("Xvfb did not start: " + server_.err());
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  setenv("DISPLAY", fmt::format(":{}", std::stoi(server_.out())).c_str(), 1);
  unsetenv("WAYLAND_DISPLAY");
  unsetenv("XDG_SESSION_TYPE");
  setenv("XDG_CONFIG_HOME", config_.path().c_str(), 1);
}

WindowDriver::WindowDriver() {
  gui::loadWindowStrings();
  window_ = std::make_unique<gui::Window>(ImVec2(1280, 720), 1.0F);
  glfwSetWindowPos(window_->handle(), 0, 0);
  glfwFocusWindow(window_->handle());
  gui::watchLandmarks(&landmarks_);
  restart();
  // Not today, so that tests mean the same on every day.
  session().showDay(20261025);
  session().view = {};
  hover({640, 10});
}

WindowDriver::~WindowDriver() {
  if (testing::Test::HasFailure() || std::uncaught_exceptions() > 0) shot("failure");
  gui::watchLandmarks(nullptr);
}

void WindowDriver::restart() {
  application_.reset();
  application_ = std::make_unique<gui::Application>(*window_, gui::Settings());
  settle();
}

bool WindowDriver::shows(std::string_view words) const {
  return std::ranges::any_of(landmarks_.texts, [words](const std::string& text) { return text.contains(words); });
}

std::string WindowDriver::allText() const {
  return fmt::to_string(fmt::join(landmarks_.texts, "\n"));
}

ImVec2 WindowDriver::at(std::string_view name, ImVec2 share) const {
  const auto found = landmarks_.places.find(name);
  if (found == landmarks_.places.end()) throw std::runtime_error(fmt::format("{} is not on show", name));
  return found->second.min + ((found->second.max - found->second.min) * share);
}

ImVec2 WindowDriver::onCanvas(double x, double y) const {
  const gui::Viewport& view = application_->session().view;
  const double low = at("canvas/heights", {0, 0}).y;
  const double high = at("canvas/heights", {1, 1}).y;
  return at("canvas", ImVec2((x - view.from) / view.span, (high - y) / (high - low)));
}

void WindowDriver::send(std::vector<std::string> actions) {
  actions.insert(actions.begin(), "xdotool");
  if (const Finished result = Process(actions).wait(); result.status != 0) throw std::runtime_error(result.err);
  // A round trip to the server, after which its events are on their way here.
  glfwGetCursorPos(window_->handle(), nullptr, nullptr);
  settle();
}

void WindowDriver::hover(ImVec2 point) {
  send(pointerTo(point));
}

void WindowDriver::click(ImVec2 point, int times) {
  // Long enough after the last click not to count as its second.
  application_->buildFrame(0.5F);
  hover(point);
  send({"click", "--repeat", fmt::to_string(times), "--delay", "1", "1"});
}

void WindowDriver::rightClick(ImVec2 point) {
  hover(point);
  send({"click", "--delay", "1", "3"});
}

void WindowDriver::drag(ImVec2 from, ImVec2 to) {
  application_->buildFrame(0.5F);
  hover(from);
  send({"mousedown", "1"});
  hover((from + to) / 2);
  hover(to);
  send({"mouseup", "1"});
}

void WindowDriver::wheel(ImVec2 point, int notches) {
  hover(point);
  send({"click", "--repeat", fmt::to_string(std::abs(notches)), "--delay", "1", notches > 0 ? "4" : "5"});
}

void WindowDriver::menu(std::initializer_list<std::string_view> menus, std::string_view command) {
  for (const std::string_view name : menus) click(name);
  click(fmt::format("menu/{}", command));
}

void WindowDriver::press(const std::string& keys) {
  // The back end asks GLFW which modifiers are down, so they must still be when the key is handled.
  const auto plus = keys.rfind('+');
  if (plus != std::string::npos) send({"keydown", "--delay", "0", keys.substr(0, plus)});
  send({"key", "--delay", "0", keys.substr(plus + 1)});
  if (plus != std::string::npos) send({"keyup", "--delay", "0", keys.substr(0, plus)});
}

void WindowDriver::type(const std::string& words) {
  send({"type", "--delay", "0", "--", words.substr(0, words.find('\n'))});
  if (words.ends_with('\n')) press("Return");
}

void WindowDriver::drop(const std::vector<std::string>& files) {
  dropWithoutWaiting(files);
  settle();
}

void WindowDriver::dropWithoutWaiting(const std::vector<std::string>& files) {
  std::vector<const char*> names(files.size());
  std::ranges::transform(files, names.begin(), [](const std::string& file) { return file.c_str(); });
  const GLFWdropfun callback = glfwSetDropCallback(window_->handle(), nullptr);
  glfwSetDropCallback(window_->handle(), callback);
  callback(window_->handle(), static_cast<int>(names.size()), names.data());
}

void WindowDriver::frames(int count) {
  for (int i = 0; i < count; ++i) {
    application_->update();
    landmarks_ = {};
    application_->buildFrame(1 / 60.0F);
  }
}

void WindowDriver::settle() {
  application_->settle();
  frames(1);
}

void WindowDriver::shot(const std::string& name) {
  const char* folder = std::getenv("COURSELAB_SHOTS");
  if (folder == nullptr) return;
  window_->saveScreenshot(Path(folder) / (name + ".png"));
  const gui::Settings before = session().settings;
  session().settings.language = Language::Japanese;
  session().settings.lightTheme = true;
  frames(4);
  window_->saveScreenshot(Path(folder) / (name + "-ja.png"));
  session().settings.language = before.language;
  session().settings.lightTheme = before.lightTheme;
  frames(4);
}

}  // namespace courselab::test
