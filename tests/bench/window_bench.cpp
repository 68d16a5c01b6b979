// Times the window's own work under Xvfb: everything but the drawing by OpenGL, which there is done in software.
// Run it from the project's root.

#include <cstdlib>
#include <random>

#include "app/gui/replay/run_to_show.hpp"
#include "core/rules/rules_file.hpp"
#include "core/solve/solve.hpp"
#include "tests/app/gui/window_driver.hpp"
#include "tests/bench/stopwatch.hpp"

namespace courselab::test {
namespace {

using gui::WorkspaceId;

void report(const std::string& job, const std::vector<double>& seconds) {
  fmt::println("| {} | {:.2f} ms | {} |", job, percentile(seconds, 0.5) * 1000,
               seconds.size() >= 100 ? fmt::format("{:.2f} ms", percentile(seconds, 0.99) * 1000) : "");
  std::fflush(stdout);
}

/// What the window's program does up to its first picture.
void drawFirstFrameAndExit() {
  gui::loadWindowStrings();
  gui::Window window(ImVec2(1280, 720), 1.0F);
  gui::Application application(window, gui::Settings());
  application.update();
  application.buildFrame();
  window.present();
  std::_Exit(0);
}

void benchFirstFrame() {
  const VirtualDisplay display;
  std::vector<double> times(7);
  for (double& time : times) {
    Finished result;
    time = secondsOf([&] { result = Process({builtProgram("bench_window"), "first-frame"}).wait(); });
    if (result.status != 0) throw std::runtime_error(result.err);
  }
  report("From starting the process to the first frame, drawn in software", times);
}

class WindowBench {
 public:
  explicit WindowBench(int scale) : scale_(scale), session_(window_.session()) {
    gui::watchLandmarks(nullptr);
    Rules rules = standInRules();
    rules.limits.maxDistance *= scale;
    rules.stages.resize(12);
    session_.editor = RulesEditor(RulesDocument(folder_.write("rules.json", jsonText(rulesToJson(rules)))));
    window_.application().settle();
  }

  void run() {
    loadBoard();
    timeFrames("Audit: a frame", WorkspaceId::Audit, [] {});
    timeFrames("Calendar: a frame", WorkspaceId::Calendar, [] {});
    timeFrames("Course: a frame at any zoom", WorkspaceId::Course, [this] { lookAnywhere(); });
    timeFrames("Draws: a frame at any zoom", WorkspaceId::Draws, [this] { lookAnywhere(); });
    session_.view = {};
    timeFrames("Course: a change of day", WorkspaceId::Course,
               [this] { session_.showDay(seedAfter(session_.seed(), 1)); });
    timeFrames("Course: a step of a drag", WorkspaceId::Course, [this] {
      Rules rules = session_.editor.rules();
      rules.physics.gravity = 45 + uniform_(random_);
      session_.editor.preview({}, rules);
    });

    const CoursePtr course = session_.course();
    const Recording line = findBestLine(*course);
    report(title("Replay: opening a whole run"), {secondsOf([&] {
             session_.routes.showRun({.run = {.seed = course->seed, .recording = line}, .course = course});
           })});
    timeFrames("Replay: a frame at any zoom", WorkspaceId::Replay, [this] { lookAnywhere(); });
    timeFrames("Replay: a seek", WorkspaceId::Replay,
               [&] { session_.routes.showFrame(random_() % line.frames.size()); });
  }

 private:
  std::string title(std::string_view job) const {
    return fmt::format("{} ({} km, {} runs)", job, 20 * scale_, 100'000 * scale_);
  }

  void loadBoard() {
    std::string sheet = "name,seed,distance,elapsed\n";
    for (int row = 0; row < 100'000 * scale_; ++row)
      sheet += fmt::format("p{},{},{},{}\n", row % 50'000, 20270301 + (row % 28), row % 9000, 60 + (row % 700));
    const std::string file = folder_.write("board.csv", sheet);
    report(title("Audit: loading, in the background"), {secondsOf([&] {
             session_.open({file});
             window_.application().settle();
           })});
  }

  void lookAnywhere() {
    const double length = session_.course()->length();
    session_.view.span = 3 * std::pow(length / 3, uniform_(random_));
    session_.view.from = uniform_(random_) * (length - session_.view.span);
  }

  void timeFrames(std::string_view job, WorkspaceId workspace, const std::function<void()>& change) {
    session_.workspace = workspace;
    window_.application().settle();
    std::vector<double> times;
    times.reserve(500);
    for (int frame = 0; frame < 500; ++frame) {
      times.push_back(secondsOf([&] {
        change();
        window_.frames(1);
      }));
    }
    window_.application().settle();
    if (session_.notice) throw std::runtime_error(session_.notice->message.text());
    report(title(job), times);
  }

  int scale_;
  ScratchFolder folder_;
  WindowDriver window_;
  gui::Session& session_;
  std::mt19937 random_{1};
  std::uniform_real_distribution<> uniform_;
};

}  // namespace
}  // namespace courselab::test

int main(int argc, char**) try {
  using namespace courselab::test;
  if (argc > 1) drawFirstFrameAndExit();
  fmt::println("| Window | Median | 99th percentile |\n|---|--:|--:|");
  benchFirstFrame();
  for (const int scale : {1, 10}) WindowBench(scale).run();
} catch (const std::exception& error) {
  fmt::println(stderr, "bench_window: {}", error.what());
  return 2;
}
