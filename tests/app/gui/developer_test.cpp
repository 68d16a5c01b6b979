#include "tests/app/gui/window_driver.hpp"
#include "tests/support/scripts.hpp"

namespace courselab::test {
namespace {

/// Saves as an editor does, and lets the window notice.
void saveScript(WindowDriver& window, const std::string& path, const std::string& content) {
  const auto before = std::filesystem::last_write_time(path);
  writeFile(path, content);
  std::filesystem::last_write_time(path, before + std::chrono::seconds(1));
  std::this_thread::sleep_for(std::chrono::milliseconds(300));
  window.settle();
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.find(from), from.size(), to);
}

TEST(ScriptPanel, StepsThroughTheSourceAndFollowsEachSave) {
  WindowDriver window;
  window.session().editor.apply({}, shortRules());
  const ScratchFolder folder;
  const std::string original = fileText("docs/examples/stand-in.js");
  const std::string path = folder.write("game.js", original);
  window.drop({path});
  EXPECT_EQ(window.session().workspace, gui::WorkspaceId::Draws);
  EXPECT_TRUE(window.shows("No findings in 60 days"));
  window.click("source/16");
  EXPECT_TRUE(window.shows("Draw 2  gapSize"));
  window.press("period");
  EXPECT_TRUE(window.shows("#3 0.12098603"));
  window.shot("script");

  saveScript(window, path, replaced(original, "const wallAt = rand();", "const wallAt = index === 5 ? 0 : rand();"));
  EXPECT_TRUE(window.shows("The course changed from segment 6"));
  EXPECT_TRUE(window.shows("conditional-draw"));
  window.click("scriptPanel.showChange");
  EXPECT_TRUE(window.shows("first change: segment 6"));
  window.shot("script-changed");

  const CoursePtr lastGood = window.session().course();
  saveScript(window, path, replaced(original, "const rise = rand();", "const rise = Math.random();"));
  EXPECT_TRUE(window.shows("game.js:18: play depends on Math.random"));
  EXPECT_TRUE(window.shows("devices disagree"));
  EXPECT_EQ(window.session().course(), lastGood);
  window.shot("script-refused");

  window.menu({"menu.file"}, "scriptPanel.close");
  EXPECT_EQ(window.session().course()->game->code(), nullptr);
  window.shot("script-empty");
}

TEST(ScriptPanel, AScriptWithItsOwnGeneratorShowsItsOwnValues) {
  WindowDriver window;
  window.session().editor.apply({}, shortRules());
  window.menu({"menu.file", "menu.samples"}, "sample.script");
  EXPECT_TRUE(window.shows("Draw 0  width"));
  window.shot("script-pixels");
  window.drop({"docs/examples/own-physics.js"});
  window.click("draws.showTable");
  EXPECT_TRUE(window.shows(fmt::to_string(window.session().course()->draws[0].value)));
  EXPECT_TRUE(window.shows("const gap = between"));
  EXPECT_FALSE(window.shows("state before"));
  window.shot("script-table");
}

TEST(ScriptPanel, FilesOpenedWithAScriptWaitForItAndStayShutIfItFails) {
  WindowDriver window;
  window.session().editor.apply({}, shortRules());
  const ScratchFolder folder;
  const std::string trace = "docs/examples/android.jsonl";
  bool wentOn = false;
  window.session().open({trace, folder.write("typed.js", "let x: number;")}, [&] { wentOn = true; });
  window.settle();
  EXPECT_TRUE(window.shows("typed.js:1: SyntaxError"));
  EXPECT_FALSE(wentOn);

  window.session().open({trace, "docs/examples/stand-in.js"}, [&] { wentOn = true; });
  EXPECT_FALSE(wentOn);
  window.settle();
  EXPECT_TRUE(wentOn);
  EXPECT_TRUE(window.shows("B: Script"));
}

TEST(TracePanel, NamesTheCauseAndStepsThroughLaterDifferences) {
  WindowDriver window;
  window.click("workspace.draws");
  window.press("t");
  window.shot("trace-empty");
  window.click("sample.trace");
  EXPECT_EQ(window.session().seed(), 20270113U);
  EXPECT_TRUE(window.shows("`gapSize` at terrain.js:9 was skipped"));
  EXPECT_TRUE(window.shows("first difference"));
  window.shot("trace");
  window.press("F8");
  EXPECT_TRUE(window.shows("Later difference 1"));
}

TEST(TracePanel, ComparesDroppedTracesWithTheRulesOrEachOther) {
  WindowDriver window;
  const std::string traces = "tests/data/vectors/traces/";
  window.drop({traces + "utc-date.jsonl"});
  EXPECT_TRUE(window.shows("wrong-day"));
  EXPECT_TRUE(window.shows("rebuilt from its draws"));
  window.shot("trace-wrong-day");
  window.drop({traces + "reads-player.jsonl", traces + "clean.jsonl"});
  EXPECT_TRUE(window.shows("B: clean.jsonl"));
  EXPECT_TRUE(window.shows("0x3FD0000000000000"));
  window.shot("trace-two");
  window.click("tracePanel.againstGame");
  EXPECT_TRUE(window.shows("B: Stand-in rules"));

  const ScratchFolder folder;
  window.drop({folder.write("bad.jsonl", "{\"value\":0.5}\n{\"value\":")});
  EXPECT_TRUE(window.shows("bad.jsonl: line 2"));
  EXPECT_TRUE(window.shows("A: reads-player.jsonl"));
}

TEST(TracePanel, ValuesWithoutASeedFollowTheDayOnShow) {
  WindowDriver window;
  const ScratchFolder folder;
  window.drop({folder.write("console.txt", "Array(3) [ 0.86, 0.79, 0.71 ]")});
  EXPECT_TRUE(window.shows("No difference in 3 draws"));
  window.session().showDay(20261026);
  window.settle();
  EXPECT_TRUE(window.shows("those of 2026-10-25, not 2026-10-26"));

  ImGui::SetClipboardText("game.js:3 0.8600635074544698");
  window.press("ctrl+shift+v");
  EXPECT_TRUE(window.shows("A: pasted text"));
}

TEST(LocatePanel, LeadsFromAValueToItsDayAndDraw) {
  WindowDriver window;
  window.session().showDay(20300101);
  window.click("workspace.draws");
  window.press("ctrl+f");
  window.shot("locate-empty");
  window.type("0.6690277031157166");
  window.click("matches/0");
  EXPECT_EQ(window.session().seed(), 20261025U);
  EXPECT_TRUE(window.shows("Draw 46  wallRoll"));
  window.shot("locate");
  window.click("locatePanel.values");
  window.press("ctrl+a");
  window.type("0.7");
  EXPECT_TRUE(window.shows("Give more digits"));
}

}  // namespace
}  // namespace courselab::test
