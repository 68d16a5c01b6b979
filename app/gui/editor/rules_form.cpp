#include "app/gui/editor/rules_form.hpp"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include "core/edit/hazards.hpp"
#include "core/text/error.hpp"

namespace courselab::gui {

void RulesForm::begin() {
  if (drafted_ == session_.editor.game()) return;
  if (drafted_) refusal_ = {};
  drafted_ = session_.editor.game();
  draft_ = drafted_->rules();
  hazards_ = hazardsOf(*drafted_);
}

void RulesForm::submit(Message label) {
  submit(std::move(label), [this] { return draft_; });
}

void RulesForm::submit(Message label, const std::function<Rules()>& edit) {
  try {
    session_.editor.preview(label, edit());
    session_.status = std::move(label);
    refusal_ = {};
  } catch (const Error& error) {
    refusal_ = error.message();
    drafted_ = nullptr;
  }
  session_.redraw();
}

void RulesForm::number(const std::string& name, double& value, double step, float width) {
  ImGui::SetNextItemWidth(width);
  const auto speed = static_cast<float>(step / px(1));
  const bool changed = ImGui::DragScalar(("##" + name).c_str(), ImGuiDataType_Double, &value, speed, nullptr, nullptr,
                                         "%.15g", ImGuiSliderFlags_NoRoundToFormat | ImGuiSliderFlags_NoSpeedTweaks);
  landmark(name);
  // Going straight from one field to the next leaves no moment with neither in use.
  if (ImGui::IsItemActivated()) session_.editor.commit();
  if (!changed) return;
  if (!ImGui::TempInputIsActive(ImGui::GetItemID()))
    value = (step < 1 ? std::round(value / step) / std::round(1 / step) : std::round(value / step) * step) + 0.0;
  submit(Message("form.change", name));
}

void RulesForm::range(const std::string& name, Range& value, double step, float width) {
  number(name + "[0]", value.low, step, (width - px(2)) / 2);
  ImGui::SameLine(0, px(2));
  number(name + "[1]", value.high, step, (width - px(2)) / 2);
}

void RulesForm::integer(const std::string& name, int& value, float width) {
  ImGui::SetNextItemWidth(width);
  if (ImGui::DragInt(("##" + name).c_str(), &value, 0.05F)) submit(Message("form.change", name));
  landmark(name);
  if (ImGui::IsItemActivated()) session_.editor.commit();
}

void RulesForm::words(const std::string& name, std::string& value, float width) {
  ImGui::SetNextItemWidth(width);
  if (ImGui::InputText(("##" + name).c_str(), &value)) submit(Message("form.change", name));
  landmark(name);
  if (ImGui::IsItemActivated()) session_.editor.commit();
}

void RulesForm::drawWarnings() {
  if (!refusal_.empty()) callout(Tone::Bad, tr("form.refused", refusal_));
  if (!refusal_.empty() && ImGui::IsItemClicked()) refusal_ = {};
  for (const Message& hazard : hazards_) callout(Tone::Warning, tr(hazard));
}

}  // namespace courselab::gui
