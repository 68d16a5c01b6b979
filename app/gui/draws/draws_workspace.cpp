#include "app/gui/draws/draws_panel.hpp"

namespace courselab::gui {
namespace {

struct PanelKind {
  std::string_view key;
  std::string_view icon;
  ImGuiKeyChord shortcut;
  std::unique_ptr<DrawsPanel> (*make)(const PanelSeat&);
};

constexpr std::array<PanelKind, 4> panelKinds = {{
    {"draws.showTable", "list", ImGuiKey_D, makeTablePanel},
    {"draws.showScript", "file-code", ImGuiKey_S, makeScriptPanel},
    {"draws.showTrace", "git-compare", ImGuiKey_T, makeTracePanel},
    {"draws.showLocate", "search", ImGuiMod_Ctrl | ImGuiKey_F, makeLocatePanel},
}};

class DrawsWorkspace : public Workspace {
 public:
  explicit DrawsWorkspace(Session& session) : session_(session), cursor_(session) {
    session.routes.showDraw = [this](std::uint64_t index) {
      session_.workspace = WorkspaceId::Draws;
      if (panelKinds[shown_].make == makeTracePanel) shown_ = 0;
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
    for (const PanelKind& kind : panelKinds) addPanel(kind);
    // Source and traces need more room than the table does.
    session.settings.split("drawsPanel", 0.44F);
  }

  void update() override {
    cursor_.follow();
    for (std::size_t i = 0; i < panels_.size(); ++i)
      panels_[i]->update(i == shown_ && session_.workspace == WorkspaceId::Draws);
  }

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
    drawPanelButtons();
  }

  void draw() override {
    DrawsPanel& panel = *panels_[shown_];
    drawCourseWorkspace(
        session_, shown_ == 0 ? "draws" : "drawsPanel", panel.layers(), [&] { panel.drawInspector(); },
        [&] { panel.drawTable(); });
  }

 private:
  void addPanel(const PanelKind& kind) {
    const std::size_t index = panels_.size();
    const auto show = [this, index] {
      session_.workspace = WorkspaceId::Draws;
      shown_ = index;
    };
    session_.commands.push_back({.key = kind.key,
                                 .icon = kind.icon,
                                 .group = 1,
                                 .shortcut = kind.shortcut,
                                 .workspace = WorkspaceId::Draws,
                                 .checked = [this, index] { return shown_ == index; },
                                 .run = show});
    panels_.push_back(kind.make({session_, cursor_, show}));
  }

  /// At the right, and without their words when the toolbar is too narrow.
  void drawPanelButtons() {
    float width = 0;
    for (const PanelKind& kind : panelKinds) width += buttonWidth(kind.key, kind.icon) + px(2);
    ImGui::SameLine();
    const bool fits = width <= ImGui::GetContentRegionAvail().x;
    if (fits) alignRight(width);
    for (const PanelKind& kind : panelKinds) {
      if (&kind != panelKinds.data()) ImGui::SameLine(0, px(2));
      if (fits) {
        commandButton(session_, kind.key, Look::Quiet);
      } else {
        commandIcon(session_, kind.key);
      }
    }
  }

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
  std::vector<std::unique_ptr<DrawsPanel>> panels_;
  std::size_t shown_ = 0;
};

}  // namespace

std::unique_ptr<Workspace> makeDrawsWorkspace(Session& session) {
  return std::make_unique<DrawsWorkspace>(session);
}

}  // namespace courselab::gui
