#include "app/gui/shell/window.hpp"

#include <GLFW/glfw3.h>
#include <glad/glad.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>
#include <implot.h>
#include <png.h>

#include <algorithm>

#if defined(_WIN32)
#include <windows.h>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

#include "app/gui/widgets/fonts.hpp"
#include "core/text/error.hpp"

namespace courselab::gui {
namespace {

Window& owner(GLFWwindow* handle) {
  return *static_cast<Window*>(glfwGetWindowUserPointer(handle));
}

std::string glfwProblem() {
  const char* description = nullptr;
  glfwGetError(&description);
  return description != nullptr ? description : "";
}

GLFWwindow* createWindow(ImVec2 size, std::optional<float> scale) {
#ifdef __linux__
  // Trying Wayland where there is none prints a complaint.
  if (std::getenv("WAYLAND_DISPLAY") == nullptr) glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
#endif
  if (glfwInit() == GLFW_FALSE) throw Error("window.noDisplay", glfwProblem());
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 2);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "courselab");
  glfwWindowHintString(GLFW_WAYLAND_APP_ID, "courselab");
  if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
    size *= scale.value_or(ImGui_ImplGlfw_GetContentScaleForMonitor(monitor));
    int width = 0;
    int height = 0;
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &width, &height);
    if (width > 0 && height > 0) size = ImMin(size, ImVec2(width, height));
  }
  GLFWwindow* handle =
      glfwCreateWindow(static_cast<int>(size.x), static_cast<int>(size.y), "Courselab", nullptr, nullptr);
  if (handle == nullptr) throw Error("window.noOpenGl", glfwProblem());
  glfwMakeContextCurrent(handle);
  glfwSwapInterval(1);
  gladLoadGLLoader(reinterpret_cast<GLADloadproc>(glfwGetProcAddress));
  return handle;
}

Path programPath() {
#if defined(_WIN32)
  std::wstring path(32768, 0);
  path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
  return path;
#elif defined(__APPLE__)
  std::uint32_t size = 4096;
  std::string path(size, 0);
  _NSGetExecutablePath(path.data(), &size);
  return path.c_str();
#else
  return "/proc/self/exe";
#endif
}

}  // namespace

Path shareFolder() {
  return std::filesystem::canonical(programPath()).parent_path().parent_path() / "share" / "courselab";
}

Window::Window(ImVec2 size, std::optional<float> scale) : handle_(createWindow(size, scale)), fixedScale_(scale) {
  glfwSetWindowUserPointer(handle_, this);
  glfwSetWindowSizeLimits(handle_, 1024, 600, GLFW_DONT_CARE, GLFW_DONT_CARE);
  glfwSetWindowRefreshCallback(handle_, [](GLFWwindow* handle) { owner(handle).exposed_ = true; });
  glfwSetFramebufferSizeCallback(handle_, [](GLFWwindow* handle, int, int) { owner(handle).exposed_ = true; });
  glfwSetWindowContentScaleCallback(handle_, [](GLFWwindow* handle, float, float) { owner(handle).exposed_ = true; });
  glfwSetDropCallback(handle_, [](GLFWwindow* handle, int count, const char** paths) {
    for (const char* path : std::span(paths, count)) owner(handle).dropped_.push_back(pathFromText(path));
  });

  ImGui::CreateContext();
  ImPlot::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = io.LogFilename = nullptr;
  io.ConfigDragClickToInputText = true;
  // A panel that throws must not take the window with it.
  io.ConfigErrorRecoveryEnableAssert = io.ConfigErrorRecoveryEnableTooltip = false;
  ImGui::GetCurrentContext()->ConfigNavWindowingKeyNext = ImGui::GetCurrentContext()->ConfigNavWindowingKeyPrev = 0;
  ImGui_ImplGlfw_InitForOpenGL(handle_, true);
  ImGui_ImplOpenGL3_Init("#version 150");
  loadFonts(shareFolder() / "fonts");
}

Window::~Window() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
  ImPlot::DestroyContext();
  ImGui::DestroyContext();
  glfwTerminate();
}

float Window::scale() const {
  return fixedScale_.value_or(std::max(0.5F, ImGui_ImplGlfw_GetContentScaleForWindow(handle_)));
}

ImVec2 Window::size() const {
  int width = 0;
  int height = 0;
  glfwGetWindowSize(handle_, &width, &height);
  return ImVec2(width, height) / scale();
}

void Window::setTitle(const std::string& title) {
  if (std::exchange(title_, title) != title) glfwSetWindowTitle(handle_, title.c_str());
}

bool Window::waitForEvents(double seconds) {
  if (seconds > 0) {
    glfwWaitEventsTimeout(seconds);
  } else {
    glfwPollEvents();
  }
  return std::exchange(exposed_, false) || !ImGui::GetCurrentContext()->InputEventsQueue.empty() || !dropped_.empty() ||
         glfwWindowShouldClose(handle_) != 0;
}

void Window::wake() {
  glfwPostEmptyEvent();
}

bool Window::takeCloseRequest() {
  const bool requested = glfwWindowShouldClose(handle_) != 0;
  glfwSetWindowShouldClose(handle_, GLFW_FALSE);
  return requested;
}

void Window::build(const std::function<void()>& content, std::optional<float> seconds) {
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplGlfw_NewFrame();
  if (seconds) ImGui::GetIO().DeltaTime = *seconds;
  ImGui::NewFrame();
  content();
  ImGui::Render();
}

void Window::render() {
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void Window::present() {
  render();
  glfwSwapBuffers(handle_);
}

void Window::saveScreenshot(const Path& png) {
  int width = 0;
  int height = 0;
  glfwGetFramebufferSize(handle_, &width, &height);
  render();
  std::vector<unsigned char> pixels(3UZ * width * height);
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, pixels.data());

  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(width),
                  .height = static_cast<png_uint_32>(height),
                  .format = PNG_FORMAT_RGB};
  png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string bytes(length, 0);
  // A negative stride turns OpenGL's bottom-up rows over.
  if (png_image_write_to_memory(&image, bytes.data(), &length, 0, pixels.data(), -3 * width, nullptr) == 0) {
    throw Error("file.cannotWrite", pathText(png), image.message);
  }
  writeFile(png, std::string_view(bytes).substr(0, length));
}

}  // namespace courselab::gui
