#include <atomic>

#include "core/course/table_terrain.hpp"
#include "core/rules/rules_file.hpp"
#include "core/solve/scan.hpp"
#include "tests/app/gui/window_driver.hpp"
#include "tests/support/checks.hpp"

namespace courselab::test {
namespace {

/// Opens the Calendar on the month of a day, without waiting for its whole year.
void openCalendarMonth(WindowDriver& window, Seed day) {
  window.session().showDay(day);
  window.session().run(window.session().command("calendar.wholeYear"));
  window.click("workspace.calendar");
}

std::string exportThroughPicker(WindowDriver& window, const ScratchFolder& folder, const std::string& name) {
  window.press("ctrl+a");
  window.type(pathText(folder.path() / name) + "\n");
  return fileText(folder.path() / name);
}

TEST(CalendarWorkspace, FindsAndRepairsTheBlockedDaysOfAYearWithTheMouseAlone) {
  WindowDriver window;
  const ScratchFolder folder;
  const std::string file = folder.write("game.rules.json", standInRulesText());
  window.drop({file});
  window.session().showDay(20270102);
  window.click("workspace.calendar");
  window.shot("calendar-year");
  EXPECT_TRUE(window.shows("24 of 365 days blocked")) << window.allText();

  window.click("calendar.repair");
  window.shot("calendar-repaired");
  EXPECT_TRUE(window.shows("All 365 days can be finished"));
  window.menu({"menu.edit"}, "rulesFile.undo");
  EXPECT_TRUE(window.shows("24 of 365 days blocked"));
  EXPECT_FALSE(window.session().editor.unsaved());
  window.menu({"menu.edit"}, "rulesFile.redo");
  EXPECT_TRUE(window.shows("All 365 days can be finished"));
  window.menu({"menu.file"}, "rulesFile.save");
  window.click("review.save");

  window.restart();
  window.drop({file});
  EXPECT_EQ(window.session().editor.rules().patches.size(), 24);
  for (const char* hz : {"30", "60"}) {
    const Finished scan =
        runCli({"scan", "2027-01-01", "--days", "365", "--hz", hz, "--rules", file, "--blocked", "--json"});
    EXPECT_EQ(scan.status, 0);
    EXPECT_EQ(scan.out, "");
  }
}

TEST(CalendarWorkspace, PlaysTheBestAttemptAtABlockedDaysObstacle) {
  WindowDriver window;
  openCalendarMonth(window, 20270102);
  window.shot("calendar-month");
  EXPECT_TRUE(window.shows("3 of 31 days blocked"));
  window.click("calendar/20270130");
  window.shot("calendar-overlap");
  EXPECT_TRUE(window.shows("2073-01-07 takes"));
  window.click("calendar/20270120");
  EXPECT_EQ(window.session().workspace, gui::WorkspaceId::Replay);
  EXPECT_EQ(window.session().seed(), 20270120);
  EXPECT_TRUE(window.shows("30 Hz"));
  window.frames(240);
  window.shot("calendar-attempt");
  const Reach reach = findReach(*window.session().course(), 30);
  EXPECT_NEAR(window.session().view.centre(), reach.distance, window.session().view.span / 2);

  window.click("workspace.calendar");
  window.click("calendar.edit");
  EXPECT_EQ(window.session().workspace, gui::WorkspaceId::Course);
  EXPECT_EQ(window.session().selection->segment, reach.blocker->segment);
}

TEST(CalendarWorkspace, SortsFiltersComparesAndExports) {
  WindowDriver window;
  const ScratchFolder folder;
  openCalendarMonth(window, 20270102);
  const std::vector days = scanDays(standInGame(), daysFrom(20270101, 31), {});
  const auto widest = std::ranges::max(days, {}, [](const DaySummary& day) { return day.widestHole->width(); });
  window.click("calendar.widestHole");
  window.click("days/0");
  EXPECT_EQ(window.session().seed(), widest.seed);

  window.click("colour/calendar.widestHole");
  window.drag(window.at("calendar.threshold"), window.at("calendar.threshold", {1.2F, 0.5F}));
  EXPECT_TRUE(window.shows("1 of 31 listed"));
  window.click("colour/calendar.tightest");
  window.click("calendar.compare");
  window.click("calendar/20270103");
  window.click("calendar.blockedOnly");
  window.shot("calendar-compare");
  EXPECT_EQ(window.session().workspace, gui::WorkspaceId::Calendar);
  EXPECT_TRUE(window.shows(seedText(widest.seed)) && window.shows("17027 m"));

  window.click("calendar.csv");
  const std::string csv = exportThroughPicker(window, folder, "days.csv");
  EXPECT_EQ(std::ranges::count(csv, '\n'), 4);
  EXPECT_THAT(csv, HasSubstr("2027-01-03,no,17027.85,17027.65,20000.00,20000.00"));
}

/// The table's terrain, with one day that can be held up so that no scan gets past it.
struct HeldDay : GameCode {
  std::atomic<bool> held = false;

  std::string_view source() const override { return "held day"; }
  Layout layOut(const Rules& rules, Seed seed) const override {
    if (seed == 20270115) held.wait(true);
    return layOutTable(rules, seed);
  }
  SpeedFunction ownSpeed() const override { return {}; }
  bool hasOwnStep() const override { return false; }
  OwnStep beginRun(const Course&) const override { return {}; }
};

TEST(CalendarWorkspace, FollowsTheRulesAndResumesAfterCancel) {
  WindowDriver window;
  const auto code = std::make_shared<HeldDay>();
  window.session().editor.setCode(code);
  openCalendarMonth(window, 20270102);
  EXPECT_FALSE(window.shows("1 of 31 days blocked"));
  code->held = true;
  gui::Session& session = window.session();
  Rules rules = session.editor.rules();
  rules.limits.maxDistance = 16'000;
  session.editor.apply(Message("common.blank"), rules);
  window.frames(1);
  for (const gui::JobPtr& job : session.jobs.running()) {
    if (!job->label.empty()) job->progress.cancel();
  }
  code->held = false;
  code->held.notify_all();
  window.settle();
  ASSERT_TRUE(window.has("calendar.resume")) << window.allText();
  window.click("calendar.resume");
  EXPECT_TRUE(window.shows("1 of 31 days blocked")) << window.allText();
}

TEST(GuideExports, WriteTheStagesAndTheStretchInView) {
  WindowDriver window;
  const ScratchFolder folder;
  window.menu({"menu.file", "menu.export"}, "guideExport.html");
  EXPECT_THAT(exportThroughPicker(window, folder, "stages.html"), HasSubstr(">Deep Space</td>"));
  window.session().view.show({1000, 1100});
  window.menu({"menu.file", "menu.export"}, "guideExport.picture");
  EXPECT_THAT(exportThroughPicker(window, folder, "view.svg"), AllOf(HasSubstr("1050 m"), HasSubstr("Rooftops")));
}

}  // namespace
}  // namespace courselab::test
