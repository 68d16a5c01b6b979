#include "app/gui/calendar/day_inspector.hpp"
#include "app/gui/calendar/day_table.hpp"
#include "app/gui/calendar/guide_exports.hpp"
#include "app/gui/calendar/heat_map.hpp"
#include "app/gui/shell/file_picker.hpp"
#include "app/gui/widgets/panes.hpp"
#include "app/gui/widgets/text.hpp"
#include "core/guide/days_csv.hpp"

namespace courselab::gui {
namespace {

class CalendarWorkspace : public Workspace {
 public:
  explicit CalendarWorkspace(Session& session) : session_(session), calendar_(session), inspector_(calendar_) {
    addPeriodCommands();
    addDayCommands();
    addGuideExports(session);
  }

  /// Out of sight it solves nothing, so that it never slows the editor.
  void update() override {
    if (session_.workspace != WorkspaceId::Calendar) return;
    calendar_.update();
    inspector_.update();
  }

  void drawToolbar() override {
    std::size_t zoom = calendar_.wholeYear ? 1 : 0;
    if (tabs({"calendar.month", "calendar.year"}, zoom)) calendar_.wholeYear = zoom == 1;
    toolbarGap();
    commandIcon(session_, "calendar.previous");
    ImGui::SameLine();
    text(tr(calendar_.title()), 0, Face::Bold);
    ImGui::SameLine();
    commandIcon(session_, "calendar.next");
    toolbarGap();
    commandButton(session_, "calendar.repair", calendar_.canRepair() ? Look::Primary : Look::Normal);
  }

  void draw() override {
    const auto days = [this] {
      splitTopAndBottom(
          "calendar.rows", session_.settings.split("calendar.rows", 0.6F),
          [this] {
            pane(
                "heat", [this] { drawHeatMap(calendar_); },
                ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
          },
          [this] { pane("list", [this] { drawDayTable(calendar_); }); });
    };
    splitSideBySide("calendar.columns", session_.settings.split("calendar.columns", 370), days,
                    [this] { pane("day", [this] { inspector_.draw(); }); });
  }

 private:
  void add(Command command) {
    command.workspace = WorkspaceId::Calendar;
    session_.commands.push_back(std::move(command));
  }

  /// The scan lags behind the rules while the workspace is out of sight.
  bool upToDate() const { return session_.workspace == WorkspaceId::Calendar && calendar_.scan.complete(); }

  void addPeriodCommands() {
    add({.key = "calendar.previous", .icon = "chevron-left", .shortcut = ImGuiKey_Comma, .run = [this] {
           calendar_.turn(-1);
         }});
    add({.key = "calendar.next", .icon = "chevron-right", .shortcut = ImGuiKey_Period, .run = [this] {
           calendar_.turn(1);
         }});
    add({.key = "calendar.wholeYear",
         .shortcut = ImGuiKey_Y,
         .checked = [this] { return calendar_.wholeYear; },
         .run = [this] { calendar_.wholeYear = !calendar_.wholeYear; }});
    add({.key = "calendar.listBlocked",
         .shortcut = ImGuiKey_B,
         .checked = [this] { return calendar_.filter.blockedOnly; },
         .run = [this] { calendar_.filter.blockedOnly = !calendar_.filter.blockedOnly; }});
    add({.key = "calendar.repair",
         .icon = "wand-sparkles",
         .group = 2,
         .enabled = [this] { return upToDate() && calendar_.canRepair(); },
         .run = [this] { calendar_.repair(); }});
    add({.key = "calendar.exportCsv",
         .icon = "calendar",
         .menu = Menu::Export,
         .group = 2,
         .enabled = [this] { return upToDate(); },
         .run = [this] { exportDays(); }});
  }

  void addDayCommands() {
    const auto selected = [this] { return calendar_.scan.find(session_.seed()); };
    const auto solved = [this, selected] {
      return session_.workspace == WorkspaceId::Calendar && selected() != nullptr;
    };
    add({.key = "calendar.watchDay",
         .icon = "circle-play",
         .group = 1,
         .shortcut = ImGuiKey_Space,
         .enabled = solved,
         .run = [this, selected] { calendar_.watch(*selected()); }});
    add({.key = "calendar.editDay",
         .icon = "pencil",
         .group = 1,
         .shortcut = ImGuiKey_E,
         .enabled = solved,
         .run = [this, selected] { calendar_.edit(*selected()); }});
    add({.key = "calendar.compareDays",
         .group = 1,
         .shortcut = ImGuiKey_C,
         .checked = [this] { return calendar_.pinned.has_value(); },
         .run = [this] { calendar_.pinned = calendar_.pinned ? std::nullopt : std::optional(session_.seed()); }});
  }

  /// The table as it is filtered and sorted.
  void exportDays() {
    std::vector<DaySummary> days;
    for (const DaySummary* day : listDays(calendar_.scan.days(), calendar_.filter, calendar_.order))
      days.push_back(*day);
    const std::string first = seedText(calendar_.scan.days().front().seed);
    exportFile(session_, Message("calendar.exportCsv"), "days-" + first.substr(0, calendar_.wholeYear ? 4 : 7) + ".csv",
               [days] { return daysCsv(days, calendarScan, language()); });
  }

  Session& session_;
  Calendar calendar_;
  DayInspector inspector_;
};

}  // namespace

std::unique_ptr<Workspace> makeCalendarWorkspace(Session& session) {
  return std::make_unique<CalendarWorkspace>(session);
}

}  // namespace courselab::gui
