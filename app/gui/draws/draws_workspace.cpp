#include "app/gui/draws/draw_inspector.hpp"
#include "app/gui/draws/draw_layers.hpp"
#include "app/gui/draws/draw_table.hpp"

namespace courselab::gui {
namespace {

class DrawsWorkspace : public Workspace {
 public:
  explicit DrawsWorkspace(Session& session) : session_(session), cursor_(session) {
    session.routes.showDraw = [this](std::uint64_t index) {
      session_.workspace = WorkspaceId::Draws;
      cursor_.moveTo(index);
    };
    addStep("draws.first", "skip-back", ImGuiKey_Home, [this] { cursor_.moveTo(0); });
    addStep("draws.previousSegment", "chevrons-left", ImGuiMod_Shift | ImGuiKey_Comma,
            [this] { cursor_.stepSegments(-1); });
    addStep("draws.previous", "chevron-left", ImGuiKey_Comma, [this] { cursor_.stepDraws(-1); });
    addStep("draws.next", "chevron-right", ImGuiKey_Period, [this] { cursor_.stepDraws(1); });
    addStep("draws.nextSegment", "chevrons-right", ImGuiMod_Shift | ImGuiKey_Period,
            [this] { cursor_.stepSegments(1); });
    addStep("draws.last", "skip-forward", ImGuiKey_End,
            [this] { cursor_.moveTo(std::max<std::size_t>(session_.course()->draws.size(), 1) - 1); });
  }

  void update() override { cursor_.follow(); }

  /// With nothing selected, it takes up the segment in sight.
  void onShow() override {
    cursor_.follow();
    const Course& course = *session_.course();
    if (session_.selection || cursor_.draw() == nullptr || session_.view.span > 300) return;
    const auto inSight = session_.view.from <= 0 ? std::nullopt : course.segmentAt(session_.view.centre());
    cursor_.moveTo(inSight ? course.segments[*inSight].firstDraw : 0);
  }

  void drawToolbar() override {
    for (const char* key : {"draws.first", "draws.previousSegment", "draws.previous"}) {
      commandIcon(session_, key);
      ImGui::SameLine(0, px(2));
    }
    std::uint64_t index = cursor_.index();
    ImGui::SetNextItemWidth(px(96));
    if (ImGui::InputScalar("##index", ImGuiDataType_U64, &index)) cursor_.moveTo(index);
    landmark("draws.indexField");
    tooltip(tr("draws.indexField"));
    for (const char* key : {"draws.next", "draws.nextSegment", "draws.last"}) {
      ImGui::SameLine(0, px(2));
      commandIcon(session_, key);
    }
  }

  void draw() override {
    const CoursePtr course = session_.course();
    drawCourseWorkspace(
        session_, "draws", layersAfterDraw(course, cursor_.index()),
        [&] { drawDrawInspector(*course, cursor_.index()); }, [&] { drawDrawTable(*course, cursor_); });
  }

 private:
  void addStep(std::string_view key, std::string_view iconName, ImGuiKeyChord shortcut, std::function<void()> step) {
    session_.commands.push_back({.key = key,
                                 .icon = iconName,
                                 .shortcut = shortcut,
                                 .repeats = true,
                                 .workspace = WorkspaceId::Draws,
                                 .run = std::move(step)});
  }

  Session& session_;
  DrawCursor cursor_;
};

}  // namespace

std::unique_ptr<Workspace> makeDrawsWorkspace(Session& session) {
  return std::make_unique<DrawsWorkspace>(session);
}

}  // namespace courselab::gui
