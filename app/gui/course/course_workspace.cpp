#include "app/gui/course/segment_table.hpp"
#include "app/gui/course/speed_plots.hpp"
#include "app/gui/view/course_view.hpp"
#include "app/gui/view/selection_card.hpp"

namespace courselab::gui {
namespace {

class CourseWorkspace : public Workspace {
 public:
  explicit CourseWorkspace(Session& session) : session_(session) {}

  void onShow() override { session_.showDay(session_.seed()); }

  void draw() override {
    drawCourseWorkspace(
        session_, "course", {.lanes = {speedLane(session_.course())}}, [this] { drawSelectionCard(session_); },
        [this] {
          tabs({"course.speedTab", "course.segmentsTab"}, tab_);
          if (tab_ == 0) plots_.draw(session_, [] {});
          if (tab_ == 1) drawSegmentTable(session_);
        });
  }

 private:
  Session& session_;
  SpeedPlots plots_;
  std::size_t tab_ = 0;
};

}  // namespace

std::unique_ptr<Workspace> makeCourseWorkspace(Session& session) {
  return std::make_unique<CourseWorkspace>(session);
}

}  // namespace courselab::gui
