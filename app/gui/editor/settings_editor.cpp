#include <algorithm>

#include "app/gui/editor/rules_panels.hpp"
#include "app/gui/widgets/tables.hpp"

namespace courselab::gui {
namespace {

/// Starts a line with its label, and returns the width left for the field.
float fieldLabel(std::string_view key) {
  const float fieldWidth = px(104);
  ImGui::AlignTextToFramePadding();
  fittedText(tr(key), ImGui::GetContentRegionAvail().x - fieldWidth - px(8), palette().dim);
  ImGui::SameLine();
  alignRight(fieldWidth);
  return fieldWidth;
}

void drawPhysicsFields(RulesForm& form) {
  Physics& physics = form.draft().physics;
  form.number("physics.gravity", physics.gravity, 0.1, fieldLabel("settings.gravity"));
  form.number("physics.jump", physics.jump, 0.05, fieldLabel("settings.jump"));
  form.number("physics.airJump", physics.airJump, 0.05, fieldLabel("settings.airJump"));
  form.integer("physics.airJumps", physics.airJumps, fieldLabel("settings.airJumps"));
  form.number("physics.halfWidth", physics.halfWidth, 0.01, fieldLabel("settings.halfWidth"));
  form.number("physics.stepUp", physics.stepUp, 0.01, fieldLabel("settings.stepUp"));
}

void drawTerrainFields(RulesForm& form) {
  Rules& rules = form.draft();
  form.number("physics.dtCap", rules.physics.dtCap, 0.001, fieldLabel("settings.dtCap"));
  form.number("physics.killY", rules.physics.killY, 0.1, fieldLabel("settings.killY"));
  form.number("terrain.runway", rules.terrain.runway, 0.5, fieldLabel("settings.runway"));
  form.number("terrain.maxTop", rules.terrain.maxTop, 0.1, fieldLabel("settings.maxTop"));
  form.number("terrain.wallWidth", rules.terrain.wallWidth, 0.02, fieldLabel("settings.wallWidth"));
  form.range("terrain.wallAt", rules.terrain.wallAt, 0.01, fieldLabel("settings.wallAt"));
}

void drawServerFields(RulesForm& form) {
  Rules& rules = form.draft();
  form.words("name", rules.name, fieldLabel("settings.name"));
  form.number("limits.maxSpeed", rules.limits.maxSpeed, 0.1, fieldLabel("settings.maxSpeed"));
  form.number("limits.maxDistance", rules.limits.maxDistance, 50, fieldLabel("settings.maxDistance"));
  form.integer("seed.utcOffsetMinutes", rules.seed.utcOffsetMinutes, fieldLabel("settings.utcOffset"));
  ImGui::SetNextItemWidth(fieldLabel("settings.xor"));
  if (ImGui::InputScalar("##xor", ImGuiDataType_U32, &rules.seed.xorMask, nullptr, nullptr, "%08X",
                         ImGuiInputTextFlags_CharsHexadecimal)) {
    form.submit(Message("form.change", "seed.xor"));
  }
}

}  // namespace

void drawSettingsEditor(RulesForm& form) {
  ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {px(12), 0});
  ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding, px(4));
  // Fewer columns rather than labels cut short.
  const int columns = std::clamp(static_cast<int>(ImGui::GetContentRegionAvail().x / px(285)), 1, 3);
  if (ImGui::BeginTable("settings", columns,
                        ImGuiTableFlags_ScrollY | ImGuiTableFlags_BordersInnerV | ImGuiTableFlags_SizingStretchSame)) {
    for (const auto drawFields : {drawPhysicsFields, drawTerrainFields, drawServerFields}) {
      ImGui::TableNextColumn();
      drawFields(form);
    }
    ImGui::EndTable();
  }
  ImGui::PopStyleVar(2);
}

}  // namespace courselab::gui
