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
