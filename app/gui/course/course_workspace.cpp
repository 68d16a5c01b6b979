#include <algorithm>

#include "app/gui/course/analysis_layers.hpp"
#include "app/gui/course/day_summary.hpp"
#include "app/gui/course/segment_table.hpp"
#include "app/gui/course/solver_tables.hpp"
#include "app/gui/course/speed_plots.hpp"
#include "app/gui/editor/patch_handles.hpp"
#include "app/gui/editor/rules_panels.hpp"
#include "app/gui/replay/run_to_show.hpp"
#include "app/gui/view/selection_card.hpp"
#include "app/gui/view/terrain_painter.hpp"
#include "core/audit/line_run.hpp"
#include "core/course/draw_story.hpp"
#include "core/edit/patching.hpp"
#include "core/solve/fix.hpp"
#include "core/text/error.hpp"

namespace courselab::gui {
namespace {

class CourseWorkspace : public Workspace {
 public:
  explicit CourseWorkspace(Session& session)
      : session_(session), analysis_(session), form_(session), handles_(session, form_) {
    addPanels();
    addCommands();
  }

  void onShow() override { session_.showDay(session_.seed()); }

  void update() override {
    if (session_.workspace != WorkspaceId::Course) return;
    analysis_.update();
    const GamePtr& saved = session_.editor.savedGame();
    if (!session_.editor.unsaved()) {
      savedCourse_ = nullptr;
    } else if (!savedCourse_ || savedCourse_->game != saved || savedCourse_->seed != session_.seed()) {
      savedCourse_ = makeCourse(saved, session_.seed());
    }
  }

  void drawToolbar() override {
    for (const char* key : {"rulesFile.undo", "rulesFile.redo", "rulesFile.save"}) {
      commandIcon(session_, key);
      ImGui::SameLine(0, px(2));
    }
    toolbarGap();
    commandButton(session_, "course.watchBest", Look::Quiet);
    ImGui::SameLine(0, px(2));
    commandButton(session_, "play.start", Look::Quiet);
  }

  void draw() override {
    form_.begin();
    const CoursePtr course = session_.course();
    Layers layers = analysisLayers(analysis_);
    layers.overTerrain = [&, paintReach = layers.overTerrain](const Strip& canvas) {
      if (savedCourse_) paintOutline(canvas, *savedCourse_, faded(palette().text, 0.45F), course.get());
      if (showsBestLine_) paintBestLine(canvas, analysis_);
      paintReach(canvas);
      handles_.drawHandles(canvas);
    };
    layers.lanes.push_back(speedLane(course));
    drawCourseWorkspace(session_, "course", layers, [this] { drawInspector(); }, [this] { drawPanels(); });
  }

 private:
  void addPanels() {
    const auto add = [this](std::string_view key, Drawing content, bool tableOnly = false) {
      session_.commands.push_back({.key = key,
                                   .group = 9,
                                   .workspace = WorkspaceId::Course,
                                   .checked = [this, index = panels_.size()] { return panel_ == index; },
                                   .run = [this, index = panels_.size()] { panel_ = index; }});
      panelKeys_.push_back(key);
      panels_.emplace_back([this, tableOnly, content = std::move(content)] {
        if (tableOnly && session_.course()->game->code()) {
          emptyState("file-code", "course.scriptedTitle", "course.scriptedBody");
        } else {
          content();
        }
      });
    };
    add("course.speedTab", [this] {
      plots_.draw(session_, [this] {
        if (!session_.course()->game->speed().isOwn()) drawSpeedHandles(form_);
      });
    });
    add("course.segmentsTab", [this] { drawSegmentTable(session_); });
    add("course.obstaclesTab", [this] { obstacles_.draw(session_, analysis_); });
    add("course.ratesTab", [this] { drawRateTable(session_, analysis_); });
    add("course.stagesTab", [this] { drawStageEditor(session_, form_); }, true);
    add("course.settingsTab", [this] { drawSettingsEditor(form_); });
    add("course.orderTab", [this] { drawDrawOrderEditor(form_); }, true);
    add("course.patchesTab", [this] { drawPatchList(session_, form_); }, true);
  }

  void addCommands() {
    const auto add = [this](Command command) {
      command.workspace = WorkspaceId::Course;
      session_.commands.push_back(std::move(command));
    };
    const auto patchable = [this] { return canPatch(*session_.course()) && !(repairing_ && repairing_->running()); };
    const auto selected = [this] { return handles_.segment().has_value(); };
    add({.key = "course.watchBest",
         .icon = "circle-play",
         .shortcut = ImGuiKey_Space,
         .enabled = [this] { return analysis_.solved() != nullptr; },
         .run = [this] { watchBest(); }});
    add({.key = "course.showBest",
         .shortcut = ImGuiKey_L,
         .checked = [this] { return showsBestLine_; },
         .run = [this] { showsBestLine_ = !showsBestLine_; }});
    add({.key = "course.makePassable", .icon = "wand-sparkles", .enabled = patchable, .run = [this] { repair(); }});
    add({.key = "course.toggleHole", .group = 1, .shortcut = ImGuiKey_H, .enabled = selected, .run = [this] {
           handles_.toggle(DrawRole::GapRoll);
         }});
    add({.key = "course.toggleWall", .group = 1, .shortcut = ImGuiKey_W, .enabled = selected, .run = [this] {
           handles_.toggle(DrawRole::WallRoll);
         }});
    add({.key = "course.unpatchDay",
         .icon = "eraser",
         .group = 1,
         .enabled = [this] { return session_.editor.rules().patches.contains(session_.seed()); },
         .run =
             [this] {
               session_.editor.apply(Message("course.unpatchDay"),
                                     withoutPatches(session_.editor.rules(), session_.seed()));
             }});
  }

  /// From the left of the view, since that is what the user is looking at.
  void watchBest() {
    const CoursePtr& course = analysis_.solved()->course;
    const Solution& solution = analysis_.solved()->solution;
    const double from = session_.view.span < 1000 ? std::min(session_.view.from, solution.reach.distance - 60) : 0;
    const Tick start = Pace(*course->game, solution.hz).firstTick([from](double x) { return x >= from; });
    session_.routes.showRun({.run = runOfLine(*course, solution, tr("course.bestLine", solution.hz)),
                             .course = course,
                             .frame = start > 0 ? std::optional<std::size_t>(start - 1) : std::nullopt,
                             .play = true});
  }

  void repair() {
    const GamePtr game = session_.editor.game();
    const auto find = [game, seed = session_.seed()](Progress& progress) {
      return repairDays(game, {&seed, 1}, progress);
    };
    repairing_ = session_.jobs.start(Message("course.repairing"), find, [this, game](const std::vector<Repair>& found) {
      if (game != session_.editor.game()) throw Error("course.repairOutdated");
      if (found.empty()) {
        session_.status = Message("course.alreadyPassable");
      } else {
        applyRepair(found.front());
      }
    });
  }

  void applyRepair(const Repair& repair) {
    if (!repair.passable) throw Error("fix.notFound", maxRepairSteps);
    const DrawChange& first = repair.changes.front();
    session_.editor.apply(Message("course.makePassable"), withRepairs(session_.editor.rules(), {&repair, 1}));
    session_.status = repair.changes.size() == 1 ? Message("course.repairedOne", first.effect)
                                                 : Message("course.repaired", repair.changes.size(), first.effect);
    session_.showDay(repair.seed);
    session_.reveal(featureOfDraw(*session_.course(), *drawWithRole(*session_.course(), first.segment, first.role)));
  }

  void drawInspector() {
    form_.drawWarnings();
    drawSelectionCard(session_);
    handles_.drawSwitches();
    drawDaySummary(session_, analysis_);
  }

  void drawPanels() {
    tabs(panelKeys_, panel_);
    panels_[panel_]();
  }

  Session& session_;
  DayAnalysis analysis_;
  RulesForm form_;
  PatchHandles handles_;
  SpeedPlots plots_;
  ObstacleTable obstacles_;
  CoursePtr savedCourse_;
  JobPtr repairing_;
  bool showsBestLine_ = true;
  std::vector<std::string_view> panelKeys_;
  std::vector<Drawing> panels_;
  std::size_t panel_ = 0;
};

}  // namespace

std::unique_ptr<Workspace> makeCourseWorkspace(Session& session) {
  return std::make_unique<CourseWorkspace>(session);
}

}  // namespace courselab::gui
