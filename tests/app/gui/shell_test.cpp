#include <set>

#include "core/rules/rules_file.hpp"
#include "tests/app/gui/window_driver.hpp"

namespace courselab::test {
namespace {

TEST(Window, ChangesTheDayByButtonsPickerAndKeys) {
  WindowDriver window;
  window.shot("course");
  window.click("day.next");
  EXPECT_EQ(window.session().seed(), 20261026);
  window.press("alt+Left");
  window.press("alt+Left");
  EXPECT_EQ(window.session().seed(), 20261024);

  window.click("day.pick");
  window.click("day.nextMonth");
  window.shot("day-picker");
  window.click("day/20261117");
  EXPECT_TRUE(window.shows("2026-11-17 Tue"));

  window.click("day.pick");
  window.click("day.typed");
  window.type("2027-02-30\n");
  EXPECT_TRUE(window.shows("not a day of the calendar"));
  window.click("day.typed");
  window.press("ctrl+a");
  window.type("42\n");
  EXPECT_TRUE(window.shows("Seed 42"));

  window.click("day.today");
  EXPECT_EQ(window.session().seed(), standInRules().seed.today());
}

TEST(Window, ZoomsAtThePointerAndPansByDragAndOverview) {
  WindowDriver window;
  const gui::Viewport& view = window.session().view;
  const ImVec2 pointer = window.onCanvas(50, 1);
  window.wheel(pointer, 3);
  EXPECT_LT(view.span, 50);
  EXPECT_NEAR(window.onCanvas(50, 1).x, pointer.x, 2);

  window.drag(pointer, pointer - ImVec2(200, 0));
  EXPECT_NEAR(window.onCanvas(50, 1).x, pointer.x - 200, 2);
  EXPECT_FALSE(window.session().selection);

  window.click(window.at("overview", {0.75F, 0.5F}));
  EXPECT_NEAR(view.centre(), 15000, 20);
  window.shot("late-course");
  window.press("0");
  EXPECT_GE(view.span, 20000);
  window.shot("whole-course");
}

TEST(Window, FindsCommandsInThePaletteAndPlacesInGoTo) {
  WindowDriver window;
  window.press("ctrl+g");
  window.type("1.5 km\n");
  EXPECT_NEAR(window.session().view.centre(), 1500, 0.01);

  window.press("ctrl+shift+p");
  window.shot("palette");
  window.type("next seg\n");
  EXPECT_EQ(window.session().workspace, gui::WorkspaceId::Draws);

  window.menu({"menu.view"}, "view.japanese");
  EXPECT_TRUE(window.shows("仮ルール"));
  window.click("menu.file");
  window.shot("menu");
  window.click(ImVec2(600, 710));
  window.press("F1");
  window.shot("shortcuts");
  EXPECT_TRUE(window.shows("Ctrl+Shift+P"));
}

TEST(Window, ClosesAMenuOnEscape) {
  WindowDriver window;
  window.click("menu.file");
  EXPECT_TRUE(window.has("menu/shell.open"));
  window.press("Escape");
  EXPECT_FALSE(window.has("menu/shell.open"));
}

TEST(Window, TakesAShortcutWhoseModifierIsLetGoInTheSameFrame) {
  WindowDriver window;
  ImGuiIO& io = ImGui::GetIO();
  io.AddKeyEvent(ImGuiMod_Ctrl, true);
  window.frames(1);
  io.AddKeyEvent(ImGuiKey_2, true);
  io.AddKeyEvent(ImGuiMod_Ctrl, false);
  io.AddKeyEvent(ImGuiKey_2, false);
  window.settle();
  EXPECT_EQ(window.session().workspace, gui::WorkspaceId::Draws);
}

TEST(Window, PicksAFileByKeysOrADoubleClickAndOffersItAgainInThePalette) {
  WindowDriver window;
  const ScratchFolder folder;
  std::filesystem::create_directory(folder.path() / "phones");
  folder.write("phones/android.jsonl", fileText("docs/examples/android.jsonl"));
  folder.write("phones/iphone.jsonl", fileText("docs/examples/iphone.jsonl"));
  window.press("ctrl+o");
  window.type('"' + pathText(folder.path()) + "\"\n");
  window.press("Down");
  window.press("Return");
  window.type("nokia\n");
  EXPECT_TRUE(window.shows("There is no"));
  window.type("iph");
  EXPECT_FALSE(window.shows("android.jsonl"));
  window.shot("file-picker");
  window.press("Return");
  EXPECT_TRUE(window.shows("A: iphone.jsonl")) << window.allText();

  window.press("ctrl+o");
  window.click(window.at("files/0"), 2);
  EXPECT_TRUE(window.shows("A: android.jsonl")) << window.allText();

  window.press("ctrl+shift+p");
  window.type("iphone\n");
  EXPECT_TRUE(window.shows("A: iphone.jsonl"));
}

TEST(Window, ExplainsBadRulesAndStaysOpen) {
  WindowDriver window;
  const ScratchFolder folder;
  window.drop({folder.write("切れた.json", standInRulesText().substr(0, 700))});
  window.shot("bad-file");
  EXPECT_TRUE(window.shows("切れた.json: line 11: the JSON ends before it is complete")) << window.allText();
  window.click("shell.dismiss");
  EXPECT_FALSE(window.session().notice);
  EXPECT_TRUE(window.session().course()->game->isStandIn());
}

TEST(Window, ChoosesAFilesWorkspaceByItsKeysAndNotByPlayersNames) {
  const ScratchFolder folder;
  const auto kindOf = [&](std::string_view text) { return gui::fileKindOf(folder.write("file", text)); };
  const std::string run =
      R"({"name": "stages", "id": "courselab-rules/1", "seed": 20270103, "distance": 1, "elapsed" : 1})";
  EXPECT_EQ(kindOf(run), gui::FileKind::Run);
  EXPECT_EQ(kindOf(run + '\n' + run), gui::FileKind::Leaderboard);
  EXPECT_EQ(kindOf("name,seed,distance,elapsed\n\"value\",20270103,0.123456,1\n"), gui::FileKind::Leaderboard);
  EXPECT_EQ(kindOf("[0.8600635074544698, 0.7905846398789436]"), gui::FileKind::Trace);
  EXPECT_EQ(kindOf(fileText("tests/data/released/trace-1.jsonl")), gui::FileKind::Trace);
  EXPECT_EQ(kindOf(fileText("tests/data/released/track-1.json")), gui::FileKind::Track);
  EXPECT_EQ(kindOf(standInRulesText()), gui::FileKind::Rules);
}

TEST(Window, OpensFromTheCommandLineAndSaysWhenThereIsNoDisplay) {
  const ScratchFolder folder;
  const std::string picture = pathText(folder.path() / "画面.png");
  const std::vector<std::string> command = {
      builtProgram("courselab-gui"), "2027-01-03", "--workspace", "draws", "--lang", "ja", "--screenshot", picture};
  {
    const VirtualDisplay display;
    const Finished result = Process(command).wait();
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.err, "");
    EXPECT_TRUE(fileText(picture).starts_with("\x89PNG"));
  }
  unsetenv("DISPLAY");
  const Finished result = Process(command).wait();
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, HasSubstr("xvfb-run"));
}

TEST(Window, KeepsItsSettingsAndSurvivesDamagedOnes) {
  const ScratchFolder folder;
  setenv("XDG_CONFIG_HOME", folder.path().c_str(), 1);
  gui::Settings settings{.language = Language::Japanese, .lightTheme = true};
  settings.remember(folder.path() / "走行.json");
  settings.save();
  EXPECT_EQ(gui::Settings::load().recentFiles, settings.recentFiles);
  EXPECT_EQ(gui::Settings::load().language, Language::Japanese);
  folder.write("courselab/settings.json", R"({"lightTheme": "very"})");
  EXPECT_FALSE(gui::Settings::load().lightTheme);
}

TEST(Window, GivesNoTwoCommandsTheSameKeysAndEachAnIconThatExists) {
  WindowDriver window;
  std::set<std::pair<ImGuiKeyChord, std::optional<gui::WorkspaceId>>> taken;
  for (const gui::Command& command : window.session().commands) {
    EXPECT_TRUE(command.shortcut == 0 || taken.emplace(command.shortcut, command.workspace).second) << command.key;
    EXPECT_TRUE(command.icon.empty() || gui::icon(command.icon) != "?") << command.key;
    EXPECT_NE(gui::tr(command.key), command.key);
  }
}

TEST(DrawsWorkspace, StepsByDrawAndSegmentAndShowsTheWorking) {
  WindowDriver window;
  window.click("workspace.draws");
  EXPECT_TRUE(window.shows("0.8600635074544698"));
  EXPECT_TRUE(window.shows(fmt::format("{:08X}", 2667729176U)));
  window.press("period");
  window.press("period");
  EXPECT_TRUE(window.shows("Draw 2  gapSize"));
  EXPECT_TRUE(window.shows("Taken all the same"));
  window.click("draws.nextSegment");
  window.press("shift+period");
  window.press("shift+period");
  EXPECT_TRUE(window.shows("Draw 20  wallHeight"));
  window.shot("draws");
  window.press("comma");
  EXPECT_TRUE(window.shows("a wall at 86.44 m"));

  window.press("ctrl+g");
  window.type("1000000\n");
  EXPECT_TRUE(window.shows("0.25684070587158203"));
}

}  // namespace
}  // namespace courselab::test
