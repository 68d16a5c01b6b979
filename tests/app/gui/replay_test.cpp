#include "app/gui/shell/samples.hpp"
#include "core/audit/synthetic/board.hpp"
#include "core/sim/track.hpp"
#include "tests/app/gui/window_driver.hpp"

namespace courselab::test {
namespace {

Json honestSample() {
  return Json::parse(gui::sampleText("honest-run.json"));
}

TEST(ReplayWorkspace, LeadsFromASamplesCrashToTheDrawThatSetTheWall) {
  WindowDriver window;
  window.click("workspace.replay");
  window.shot("replay-empty");
  window.menu({"menu.file", "menu.samples"}, "sample.honest");
  EXPECT_TRUE(window.shows("Verified"));
  window.drag(window.at("replay.timeline", {0.1F, 0.5F}), window.at("replay.timeline", {1.01F, 0.5F}));
  EXPECT_TRUE(window.shows("1051.0737285525759"));
  EXPECT_TRUE(window.shows("Crashed at 1051.07 m"));

  const Course& course = *window.session().course();
  const Box& wall = course.boxesOf(course.segments[*course.segmentAt(1051.5)]).back();
  window.click(window.onCanvas(wall.x0 + 0.5, wall.top - 0.2));
  window.shot("replay-crash");
  const std::size_t draw = (7 * static_cast<std::size_t>(wall.segment)) + 6;
  EXPECT_TRUE(window.shows(fmt::format("draw {}  wallHeight", draw)));
  window.click("selection.showDraw");
  EXPECT_EQ(window.session().workspace, gui::WorkspaceId::Draws);
  EXPECT_TRUE(window.shows(fmt::format("Draw {}  wallHeight", draw)));
}

TEST(ReplayWorkspace, PlaysStepsAndJumps) {
  WindowDriver window;
  window.menu({"menu.file", "menu.samples"}, "sample.honest");
  const Json presses = honestSample()["presses"];
  window.press("p");
  window.press("p");
  EXPECT_TRUE(window.shows(fmt::format("After frame {} of", presses[1].get<int>())));
  window.press("comma");
  EXPECT_TRUE(window.shows(fmt::format("After frame {} of", presses[1].get<int>() - 1)));
  window.press("o");
  EXPECT_TRUE(window.shows("odd length") || window.shows("capped"));

  window.click("replay.rate");
  window.click("32×");
  window.press("space");
  window.frames(200);
  EXPECT_TRUE(window.shows("After frame 5611 of 5611"));
  window.press("Home");
  EXPECT_TRUE(window.shows("At the start"));
}

TEST(ReplayWorkspace, ShowsWhyAForgedRunDoesNotHold) {
  WindowDriver window;
  window.menu({"menu.file", "menu.samples"}, "sample.forged");
  window.press("End");
  window.shot("replay-forged");
  for (const char* words : {"Rejected", "1776.00 m", "876.92 m", "First check that disagrees: entry 6, frame 4199"}) {
    EXPECT_TRUE(window.shows(words)) << words;
  }
}

TEST(ReplayWorkspace, NeverJudgesARunByRulesThatItDoesNotName) {
  WindowDriver window;
  const ScratchFolder folder;
  Json run = honestSample();
  run["rules"] = "0123456789abcdef";
  run["distance"] = 1500;
  run["name"] = "%s%n##走者";
  window.drop({folder.write("記録/走行.json", jsonText(run))});
  window.shot("replay-unknown");
  EXPECT_TRUE(window.shows("This run's rules are not known"));
  EXPECT_TRUE(window.shows("%s%n##走者"));
  window.click("replay.viewUnderOpen");
  EXPECT_TRUE(window.shows("1051.07 m"));
  EXPECT_TRUE(window.shows("Unverified"));
  EXPECT_FALSE(window.shows("Rejected"));
}

TEST(ReplayWorkspace, JudgesARunThatNamesNoRulesOnlyOnTheUsersWord) {
  WindowDriver window;
  const ScratchFolder folder;
  Json run = honestSample();
  run.erase("rules");
  run["distance"] = 1060;
  const std::string file = folder.write("run.json", jsonText(run));
  window.drop({file});
  EXPECT_TRUE(window.shows("Unverified"));
  window.session().vouched = standInGame();
  window.drop({file});
  EXPECT_TRUE(window.shows("Rejected"));
  EXPECT_TRUE(window.shows("on your word"));
}

TEST(ReplayWorkspace, GivesARunTheVerdictThatItsAuditWould) {
  WindowDriver window;
  const ScratchFolder folder;
  const std::string bot = folder.write("bot.json", runText(SyntheticBoard({}).runAt(1, Cheat::BotAtMiddle).run));
  ASSERT_EQ(runCli({"audit", bot, "--json"}).json()["verdict"], "suspicious");
  window.drop({bot});
  EXPECT_EQ(window.session().workspace, gui::WorkspaceId::Replay);
  EXPECT_TRUE(window.shows("Machine-like timing"));

  window.click("workspace.audit");
  window.drop({bot, folder.write("honest.json", gui::sampleText("honest-run.json"))});
  EXPECT_TRUE(window.shows("2 of 2 runs"));
}

TEST(ReplayWorkspace, NamesTheFileAndFieldOfABadRun) {
  WindowDriver window;
  const ScratchFolder folder;
  window.drop({folder.write("bad.json", R"({"seed": 20261025, "distance": "far", "elapsed": 3})")});
  ASSERT_TRUE(window.session().notice);
  EXPECT_THAT(window.session().notice->message.text(), AllOf(HasSubstr("bad.json"), HasSubstr("distance")));
}

TEST(ReplayWorkspace, EditsPressesOnACopy) {
  WindowDriver window;
  window.menu({"menu.file", "menu.samples"}, "sample.honest");
  window.press("p");
  window.click(fmt::format("press/{}", honestSample()["presses"][0].get<int>()));
  window.shot("replay-edited");
  EXPECT_TRUE(window.shows("Crashed at 86."));
  EXPECT_TRUE(window.shows("1051.07 m"));
  EXPECT_TRUE(window.shows("Verified"));
  window.press("ctrl+z");
  EXPECT_FALSE(window.shows("Edited copy"));
}

TEST(ReplayWorkspace, RecordsARunPlayedByHandThatTheAuditVerifies) {
  WindowDriver window;
  const ScratchFolder folder;
  window.click("workspace.replay");
  window.press("F5");
  window.press("space");
  window.frames(200);
  window.press("space");
  window.shot("play");
  window.frames(420);
  EXPECT_TRUE(window.shows("Crashed at 86."));

  window.click("replay.saveRun");
  window.shot("picker");
  window.type(pathText(folder.path() / "mine") + "\n");
  const std::string saved = pathText(folder.path() / "mine.json");
  EXPECT_EQ(Json::parse(fileText(saved))["presses"].size(), 1);
  EXPECT_EQ(runCli({"audit", saved, "--json"}).json()["verdict"], "verified");
}

TEST(ReplayWorkspace, MarksWhereAGhostPassesThroughTerrain) {
  WindowDriver window;
  const ScratchFolder folder;
  Track level{20261025, "Other terrain"};
  for (int step = 0; step < 200; ++step) level.points.push_back({step * 0.5, 0});
  window.drop({folder.write("a.json", gui::sampleText("honest-run.json")),
               folder.write("b.json", gui::sampleText("forged-run.json")),
               folder.write("track.json", jsonText(trackToJson(level)))});
  window.click("replay.ghostsTab");
  EXPECT_TRUE(window.shows("Stays clear of the terrain"));
  EXPECT_TRUE(window.shows("first at 86.4 m"));
  window.click("ghosts.toCrossing");
  window.shot("ghosts");
  EXPECT_EQ(window.session().selection->draw, 20);
}

}  // namespace
}  // namespace courselab::test
