#include <imgui_internal.h>

#include <cstdlib>
#include <random>

#include "app/gui/shell/samples.hpp"
#include "tests/app/gui/window_driver.hpp"

namespace courselab::test {
namespace {

/// Clicks, drags, scrolls, types and drops files at random. Its events go straight to ImGui's queue, which is a
/// hundred times quicker than through the X server.
class Monkey {
 public:
  Monkey(WindowDriver& window, unsigned seed) : window_(window), random_(seed) {
    files_ = {"tests/data/vectors/runs.jsonl",
              "tests/data/vectors/traces/draw-in-branch.jsonl",
              "tests/data/vectors/traces/reads-player.jsonl",
              "docs/examples/stand-in.js",
              "docs/examples/own-physics.js",
              "docs/examples/pixels.js",
              folder_.write("run.json", gui::sampleText("forged-run.json")),
              folder_.write("track.json", R"({"format": "courselab-track/1", "points": [[0, 0], [90, 0], [200, 1]]})"),
              folder_.write("board.csv", "name,seed,distance,elapsed\nA,20270230,5,1\nB,x,1,1\nC,20270103,900,90\n"),
              folder_.write("cut.json", R"({"seed": 2)"),
              folder_.write("rules.json", fileText("core/rules/stand-in.rules.json"))};
  }

  void act() {
    if (!window_.session().dialogs.empty()) window_.frames(2);
    // The picker reaches the whole disk, so it is only ever given a path in the scratch folder.
    if (window_.has("picker.name")) return answerPicker();
    const std::size_t choice = below(1000);
    if (choice < 3) {
      // Under the rules that a monkey types, waiting for a year's scan can take minutes.
      window_.dropWithoutWaiting({files_[below(files_.size())]});
    } else if (choice < 500) {
      click(somewhere(), choice % 12 == 0 ? ImGuiMouseButton_Right : ImGuiMouseButton_Left);
    } else if (choice < 600) {
      drag();
    } else if (choice < 660) {
      moveTo(somewhere());
      io().AddMouseWheelEvent(0, static_cast<float>(below(21)) - 10);
    } else if (choice < 880) {
      const auto& commands = window_.session().commands;
      press(commands[below(commands.size())].shortcut);
    } else if (choice < 950) {
      press(
          std::array{ImGuiKey_Escape, ImGuiKey_Enter, ImGuiKey_Tab, ImGuiKey_Backspace, ImGuiKey_DownArrow}[below(5)]);
    } else {
      static constexpr std::array words = {"0",           "-1",         "7",      "0.5", "1e9",
                                           "99999999999", "2027-01-20", "%s%n{}", "走",  "nan"};
      io().AddInputCharactersUTF8(words[below(words.size())]);
    }
    flush();
  }

 private:
  static ImGuiIO& io() { return ImGui::GetIO(); }
  std::size_t below(std::size_t count) { return random_() % count; }

  ImVec2 somewhere() {
    const auto& places = window_.landmarks().places;
    if (below(4) == 0) return ImVec2(below(1280), below(720));
    return window_.at(std::next(places.begin(), below(places.size()))->first, ImVec2(below(100), below(100)) / 100);
  }

  void flush() {
    do {
      window_.frames(1);
    } while (!ImGui::GetCurrentContext()->InputEventsQueue.empty());
    window_.frames(1);
  }

  static void moveTo(ImVec2 point) { io().AddMousePosEvent(point.x, point.y); }

  void click(ImVec2 point, ImGuiMouseButton button) {
    moveTo(point);
    window_.frames(1);
    if (window_.has("picker.name")) return;
    io().AddMouseButtonEvent(button, true);
    io().AddMouseButtonEvent(button, false);
  }

  void drag() {
    const ImVec2 from = somewhere();
    moveTo(from);
    window_.frames(1);
    if (window_.has("picker.name")) return;
    io().AddMouseButtonEvent(ImGuiMouseButton_Left, true);
    moveTo(from + ImVec2(below(300), below(200)) - ImVec2(150, 100));
    flush();
    io().AddMouseButtonEvent(ImGuiMouseButton_Left, false);
  }

  static void press(ImGuiKeyChord chord) {
    for (const bool down : {true, false}) {
      for (const ImGuiKey modifier : {ImGuiMod_Ctrl, ImGuiMod_Shift, ImGuiMod_Alt})
        io().AddKeyEvent(modifier, down && (chord & modifier) != 0);
      if (const auto key = static_cast<ImGuiKey>(chord & ~ImGuiMod_Mask_); key != ImGuiKey_None)
        io().AddKeyEvent(key, down);
    }
  }

  void answerPicker() {
    const std::size_t waiting = window_.session().dialogs.size();
    window_.frames(2);
    if (io().WantTextInput && below(2) == 0) {
      press(ImGuiMod_Ctrl | ImGuiKey_A);
      flush();
      io().AddInputCharactersUTF8(pathText(folder_.path() / fmt::format("saved-{}", below(30))).c_str());
      flush();
      press(ImGuiKey_Enter);
      flush();
    }
    if (window_.session().dialogs.size() == waiting) press(ImGuiKey_Escape);
    flush();
  }

  WindowDriver& window_;
  std::mt19937 random_;
  ScratchFolder folder_;
  std::vector<std::string> files_;
};

unsigned numberFromEnvironment(const char* name, unsigned otherwise) {
  const char* value = std::getenv(name);
  return value != nullptr ? static_cast<unsigned>(std::stoul(value)) : otherwise;
}

TEST(Window, SurvivesRandomClicksAndKeys) {
  WindowDriver window;
  ImGui::GetCurrentContext()->ErrorCallback = [](ImGuiContext*, void*, const char* problem) {
    ADD_FAILURE() << problem;
  };
  Monkey monkey(window, numberFromEnvironment("COURSELAB_MONKEY_SEED", 1));
  const unsigned count = numberFromEnvironment("COURSELAB_MONKEY", 1000);
  for (unsigned action = 0; action < count && !HasFailure(); ++action) {
    monkey.act();
    const auto& notice = window.session().notice;
    ASSERT_FALSE(notice && notice->message.key() == "shell.unexpected")
        << "action " << action << ": " << notice->message.text();
    window.session().quitting = false;
  }
}

}  // namespace
}  // namespace courselab::test
