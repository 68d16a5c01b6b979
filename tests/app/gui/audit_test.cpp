#include "core/audit/synthetic/board.hpp"
#include "core/store/decisions.hpp"
#include "core/store/scores.hpp"
#include "tests/app/gui/window_driver.hpp"

namespace courselab::test {
namespace {

const std::string vectorBoard = "tests/data/vectors/runs.jsonl";

void saveAs(WindowDriver& window, const Path& path) {
  window.press("ctrl+a");
  window.type(pathText(path) + "\n");
}

TEST(AuditWorkspace, TakesANewUserFromADroppedFileToRemovedCheatsAndTheirEvidence) {
  const ScratchFolder folder;
  WindowDriver window;
  window.click("workspace.audit");
  window.shot("audit-empty");
  window.drop({vectorBoard});
  EXPECT_TRUE(window.shows("Runs that name no rules (50)"));
  window.shot("audit-unnamed");
  window.click("queue.vouch");
  EXPECT_TRUE(window.shows("50, of which 12 rejected and 6 suspicious"));
  window.click("queue/3");
  EXPECT_TRUE(window.shows("the replay crashes at 5894.8 m"));
  window.shot("audit-claim");

  window.click("queue.removeRejected");
  EXPECT_TRUE(window.shows("If they were played under others"));
  window.shot("audit-remove");
  window.click("queue.removeThem");
  EXPECT_TRUE(window.shows("Runs removed: 12"));

  window.click("queue.allVerdicts");
  window.click("filter/suspicious");
  EXPECT_TRUE(window.shows("6 of 50 runs"));
  EXPECT_TRUE(window.shows("follow the earlier run r11-48 by player48"));
  window.shot("audit-copy");
  window.press("n");
  window.type("same presses as player48\n");
  window.press("r");
  EXPECT_TRUE(window.shows("Machine-like timing"));
  EXPECT_TRUE(window.shows("A very good hand fills the band"));
  window.shot("audit-machine");
  for (const char* key : {"r", "r", "r"}) window.press(key);
  EXPECT_TRUE(window.shows("The usual frame is 148.8 ms"));
  window.press("ctrl+r");
  EXPECT_TRUE(window.shows("6 of 50 runs"));
  EXPECT_TRUE(window.shows("The usual frame is 148.8 ms"));
  window.shot("audit-slow");
  window.press("h");
  window.click("chart.oddFrames");
  window.shot("audit-odd");
  window.click("queue.topTen");
  EXPECT_TRUE(window.shows("The board of 2026-10-25"));
  window.shot("audit-top");

  window.click("queue/0");
  window.press("e");
  saveAs(window, folder.path() / "copy.html");
  EXPECT_THAT(fileText(folder.path() / "copy.html"),
              AllOf(HasSubstr("copied-inputs"), HasSubstr("Removed (same presses as player48)")));
  window.click("queue.exportCsv");
  saveAs(window, folder.path() / "queue.csv");
  EXPECT_THAT(fileText(folder.path() / "queue.csv"),
              AllOf(HasSubstr(",remove,\"same presses as player48\""), HasSubstr(",hold,")));
  window.click("queue.exportAllEvidence");
  saveAs(window, folder.path() / "all");
  EXPECT_EQ(filesIn(folder.path() / "all", {".html"}).size(), 18);

  window.restart();
  window.drop({folder.write("again.jsonl", "\n" + fileText(vectorBoard))});
  window.press("ctrl+f");
  window.type("PLAYER49\n");
  EXPECT_TRUE(window.shows("Removed (same presses as player48)"));
}

TEST(AuditWorkspace, OpensAFindingAtItsFrame) {
  WindowDriver window;
  window.drop({vectorBoard});
  window.click("queue.vouch");
  window.click("chart.board");
  window.shot("audit-board");
  window.click("queue.allFindings");
  window.click("filter/distance-mismatch");
  window.click("queue.metres");
  window.click("queue.metres");
  window.click("queue/0");
  window.click("queue.atFrame");
  EXPECT_EQ(window.session().workspace, gui::WorkspaceId::Replay);
  EXPECT_TRUE(window.shows("After frame 45427 of"));
  EXPECT_TRUE(window.shows("4553.253406177513"));
}

TEST(AuditWorkspace, ChangesAServersBoardAndTakesItBack) {
  const ScratchFolder folder;
  Store store(folder.path() / "ranking.db", IfMissing::Create);
  const SyntheticBoard board({.runs = 3, .cheatShare = 0});
  for (std::size_t index = 0; index < 3; ++index) {
    Submission submission{board.runAt(index).run};
    submission.run.name = "同じ人 <b>##";
    submission.judgement = judgeRun(submission.run, {});
    addRuns(store, std::array{&submission});
  }
  WindowDriver window;
  window.drop({pathText(folder.path() / "ranking.db")});
  window.click("queue.player");
  EXPECT_TRUE(window.shows("Runs under the name 同じ人 <b>##: 3"));
  window.shot("audit-player");
  const std::int64_t leader = topRuns(store, 20270104).front().id;
  window.press("r");
  EXPECT_NE(topRuns(store, 20270104).front().id, leader);
  window.press("ctrl+z");
  EXPECT_EQ(topRuns(store, 20270104).front().id, leader);
  EXPECT_TRUE(window.shows("UTC+9: Removed"));
  EXPECT_TRUE(window.shows("UTC+9: Undecided"));
}

TEST(AuditWorkspace, AsksForAnEncodingAndOffersASample) {
  const ScratchFolder folder;
  WindowDriver window;
  window.drop(
      {folder.write("excel.csv", "name,seed,distance,elapsed\r\n\x91\xBE\x98\x59,20270104,100,12\r\nx,y,z,w\r\n")});
  EXPECT_TRUE(window.shows("excel.csv: the text is not UTF-8"));
  window.shot("audit-encoding");
  window.click("queue.shiftJis");
  EXPECT_TRUE(window.shows("太郎"));
  EXPECT_TRUE(window.shows("line 3: seed:"));
  window.menu({"menu.file", "menu.samples"}, "queue.sample");
  EXPECT_TRUE(window.shows("120 of 120 runs"));
}

}  // namespace
}  // namespace courselab::test
