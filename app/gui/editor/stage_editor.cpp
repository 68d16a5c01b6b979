#include "app/gui/editor/rules_panels.hpp"
#include "app/gui/widgets/tables.hpp"
#include "core/edit/reshaping.hpp"

namespace courselab::gui {
namespace {

void drawStageFields(RulesForm& form, std::size_t index) {
  Stage& stage = form.draft().stages[index];
  const auto path = [index](std::string_view field) { return fmt::format("stages[{}].{}", index, field); };
  const auto cell = [] {
    ImGui::TableNextColumn();
    return ImGui::GetContentRegionAvail().x;
  };
  form.words(path("name"), stage.name, cell());
  form.number(path("from"), stage.from, 5, cell());
  form.range(path("length"), stage.length, 0.1, cell());
  form.number(path("gapChance"), stage.gapChance, 0.01, cell());
  form.range(path("gapSize"), stage.gapSize, 0.1, cell());
  form.range(path("rise"), stage.rise, 0.05, cell());
  form.number(path("wallChance"), stage.wallChance, 0.01, cell());
  form.range(path("wallHeight"), stage.wallHeight, 0.05, cell());
}

/// Brings the row of the stage on show into sight, whenever that becomes another one.
void scrollToStage(std::size_t stage, float rowHeight) {
  int& followed = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("followed"), -1);
  // A table's first frame has no scroll range yet.
  if (ImGui::GetScrollMaxY() <= 0 || std::exchange(followed, static_cast<int>(stage)) == followed) return;
  const float top = rowHeight * static_cast<float>(stage);
  const float inSight = ImGui::GetWindowHeight() - (2 * rowHeight);
  if (top < ImGui::GetScrollY() || top > ImGui::GetScrollY() + inSight) ImGui::SetScrollY(top - (inSight / 2));
}

}  // namespace

void drawStageEditor(Session& session, RulesForm& form) {
  ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {px(3), px(2)});
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(5), px(3)});
  if (beginTable("stages", {{"stages.number", 24, true},
                            {"stages.name"},
                            {"stages.from", 62},
                            {"stages.length", 92},
                            {"stages.gapChance", 70},
                            {"stages.gapSize", 92},
                            {"stages.rise", 92},
                            {"stages.wallChance", 70},
                            {"stages.wallHeight", 100},
                            {"common.blank", 52}})) {
    Rules& rules = form.draft();
    const std::size_t inSight = rules.stageAt(session.view.centre());
    if (!session.editor.previewing())
      scrollToStage(inSight, ImGui::GetFrameHeight() + (2 * ImGui::GetStyle().CellPadding.y));
    std::function<void()> reshape;
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(rules.stages.size()));
    while (clipper.Step()) {
      for (std::size_t index = clipper.DisplayStart; index < static_cast<std::size_t>(clipper.DisplayEnd); ++index) {
        ImGui::PushID(static_cast<int>(index));
        ImGui::TableNextColumn();
        if (index == inSight) ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg1, faded(palette().accent, 0.18F));
        ImGui::AlignTextToFramePadding();
        numberText(fmt::to_string(index), stageColour(index));
        const bool wasActive = ImGui::GetIO().WantTextInput || ImGui::IsAnyItemActive();
        drawStageFields(form, index);
        // The course should show what the field changes.
        if (!wasActive && ImGui::IsAnyItemActive() && index != inSight && session.view.span < 1000) {
          session.view.from = rules.stages[index].from;
        }
        ImGui::TableNextColumn();
        if (iconButton("stages.split", "plus"))
          reshape = [&, index] { splitStage(rules, index), form.submit(Message("stages.split")); };
        ImGui::SameLine(0, 0);
        if (iconButton("stages.remove", "trash-2"))
          reshape = [&, index] { removeStage(rules, index), form.submit(Message("stages.remove")); };
        ImGui::PopID();
      }
    }
    ImGui::EndTable();
    if (reshape) reshape();
  }
  ImGui::PopStyleVar(2);
}

}  // namespace courselab::gui
