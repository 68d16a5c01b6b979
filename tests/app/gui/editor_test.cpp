#include <thread>

#include "core/edit/recovery.hpp"
#include "tests/app/gui/window_driver.hpp"

namespace courselab::test {
namespace {

void selectFirstWall(WindowDriver& window) {
  window.session().view.show({60, 110});
  window.settle();
  window.click(window.onCanvas(86.9, 0.6));
}

void waitForFileWatch(WindowDriver& window) {
  std::this_thread::sleep_for(std::chrono::milliseconds(300));
  window.settle();
}

TEST(Editor, PatchesOneDrawByDraggingAWallInOneUndoStep) {
  WindowDriver window;
  const RulesEditor& editor = window.session().editor;
  selectFirstWall(window);
  const ImVec2 handle = window.at("handles.wallAt");
  window.drag(handle, handle + (window.onCanvas(-3, 0) - window.onCanvas(0, 0)));
  window.shot("patched");
  ASSERT_EQ(editor.rules().patchesOn(20261025).at(2).size(), 1);
  const Course& course = *window.session().course();
  EXPECT_NEAR(course.boxesOf(course.segments[2]).back().x0, 83.44, 0.1);

  window.click("handles.hole");
  EXPECT_EQ(editor.rules().patchesOn(20261025).at(2).at("gapRoll"), 0);
  window.click("course.patchesTab");
  window.shot("patches");
  window.click("rulesFile.undo");
  EXPECT_TRUE(window.shows("Undone: Add a hole"));
  window.press("ctrl+z");
  EXPECT_FALSE(editor.unsaved());
  window.press("ctrl+shift+z");
  EXPECT_TRUE(window.shows("Redone: Move the wall"));
}

TEST(Editor, WarnsAtOnceWhenTheCurvePassesTheServersLimit) {
  WindowDriver window;
  window.drag(window.at("speed[2]"), window.at("speed[2]") - ImVec2(0, 140));
  window.shot("too-fast");
  EXPECT_GT(window.session().editor.rules().speed[2].speed, 30);
  EXPECT_TRUE(window.shows("honest players would be refused"));
  window.press("ctrl+z");
  EXPECT_FALSE(window.shows("honest players"));
  window.rightClick(window.at("speed[2]"));
  EXPECT_EQ(window.session().editor.rules().speed.size(), 4);
}

TEST(Editor, EditsFieldsStagesAndTheDrawOrder) {
  WindowDriver window;
  const RulesEditor& editor = window.session().editor;
  window.click("course.settingsTab");
  window.click("terrain.wallWidth");
  window.type("0.1\n");
  window.shot("settings");
  EXPECT_EQ(editor.rules().terrain.wallWidth, 0.1);
  EXPECT_TRUE(window.shows("a slow device can pass through"));
  window.click("physics.gravity");
  window.type("-5\n");
  EXPECT_TRUE(window.shows("physics.gravity: is -5"));
  EXPECT_EQ(editor.rules().physics.gravity, 50);

  window.click("course.stagesTab");
  window.drag(window.at("stages[1].gapChance"), window.at("stages[1].gapChance") + ImVec2(20, 0));
  window.shot("stages");
  EXPECT_EQ(editor.rules().stages[1].gapChance, 0.57);

  window.click("course.orderTab");
  window.drag(window.at("draw/0"), window.at("draw/2"));
  window.click("order.add");
  window.shot("order");
  EXPECT_THAT(editor.rules().draws, testing::ElementsAre("gapRoll", "gapSize", "length", "rise", "wallRoll", "wallAt",
                                                         "wallHeight", "spare"));
  window.click("draw/7");
  window.click("order.remove");
  for (int step = 0; step < 5; ++step) window.click("rulesFile.undo");
  EXPECT_FALSE(editor.unsaved());
}

TEST(Editor, RepairsABlockedDayAndSavesItAfterShowingWhatChanges) {
  WindowDriver window;
  const ScratchFolder folder;
  window.session().showDay(20270103);
  window.settle();
  EXPECT_TRUE(window.shows("Cannot be finished at 60 Hz"));
  window.click("summary.reach");
  window.click("course.ratesTab");
  window.shot("blocked");
  window.click("course.makePassable");
  EXPECT_TRUE(window.shows("Can be finished at 60 Hz"));
  window.click("course.obstaclesTab");
  window.shot("repaired");

  window.click("rulesFile.save");
  window.shot("review");
  EXPECT_TRUE(window.shows("1: 2027-01-03"));
  window.click("review.save");
  const std::string file = pathText(folder.path() / "rules.json");
  window.type(file + "\n");
  EXPECT_FALSE(window.session().editor.unsaved());
  EXPECT_EQ(runCli({"scan", "2027-01-03", "--days", "1", "--hz", "30", "--rules", file}).status, 0);

  window.click("course.watchBest");
  EXPECT_TRUE(window.shows("The solver's best line at 60 Hz"));
}

TEST(Editor, SaysBesideTheVerdictWhenOnlyAnotherRateIsBlocked) {
  WindowDriver window;
  window.session().showDay(20270120);
  window.settle();
  EXPECT_TRUE(window.shows("Can be finished at 60 Hz") && window.shows("Cannot be finished at 30 Hz"));
  window.click("course.makePassable");
  EXPECT_FALSE(window.shows("Cannot be finished"));
}

TEST(Editor, ScrollsTheStageTableToTheStageOnShow) {
  WindowDriver window;
  window.click("course.stagesTab");
  EXPECT_FALSE(window.has("stages[20].gapChance"));
  window.session().view.showAround(17'000);
  window.frames(3);
  window.click("stages[20].gapChance");
  window.type("0.5\n");
  EXPECT_EQ(window.session().editor.rules().stages[20].gapChance, 0.5);
}

TEST(Editor, AsksBeforeDroppingWorkAndRecoversItAfterACrash) {
  WindowDriver window;
  selectFirstWall(window);
  window.press("w");
  const Rules edited = window.session().editor.rules();
  window.press("ctrl+q");
  EXPECT_TRUE(window.shows("Save your edits?"));
  window.click("common.cancel");
  EXPECT_FALSE(window.session().quitting);

  window.restart();
  window.click("rulesFile.recover");
  EXPECT_TRUE(window.session().editor.unsaved());
  EXPECT_EQ(window.session().editor.rules(), edited);

  window.press("ctrl+q");
  window.click("rulesFile.discard");
  EXPECT_TRUE(window.session().quitting);
  EXPECT_THAT(findRecovered(gui::configFolder() / "recovery"), testing::IsEmpty());
}

TEST(Editor, ReloadsAChangedFileButAsksWhenThereAreEdits) {
  WindowDriver window;
  const ScratchFolder folder;
  Rules rules = standInRules();
  window.drop({folder.write("rules.json", standInRulesText())});
  rules.physics.gravity = 45;
  folder.write("rules.json", jsonText(rulesToJson(rules)));
  waitForFileWatch(window);
  EXPECT_EQ(window.session().editor.rules(), rules);

  selectFirstWall(window);
  window.press("w");
  rules.physics.gravity = 40;
  folder.write("rules.json", jsonText(rulesToJson(rules)));
  waitForFileWatch(window);
  window.click("rulesFile.reload");
  EXPECT_EQ(window.session().editor.rules(), rules);
  window.press("ctrl+z");
  EXPECT_TRUE(window.session().editor.rules().patches.contains(20261025));
}

}  // namespace
}  // namespace courselab::test
