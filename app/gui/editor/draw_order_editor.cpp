#include "app/gui/editor/rules_panels.hpp"
#include "core/edit/reshaping.hpp"

namespace courselab::gui {
namespace {

void drawSpareMenu(RulesForm& form, std::size_t index) {
  Rules& rules = form.draft();
  std::string name = rules.draws[index];
  if (textField("order.name", name, px(180)) && !name.empty()) {
    renameDraw(rules, index, name);
    form.submit(Message("order.rename"));
  }
  if (button("order.remove", "trash-2")) {
    removeDraw(rules, index);
    form.submit(Message("order.remove"));
    ImGui::CloseCurrentPopup();
  }
}

}  // namespace

void drawDrawOrderEditor(RulesForm& form) {
  // The place of the chip being carried, which changes as it passes the others.
  static std::optional<std::size_t> carried;
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) carried.reset();
  Rules& rules = form.draft();
  paragraph(tr("order.help"), palette().dim);
  const float width = px(138);
  for (std::size_t index = 0; index < rules.draws.size(); ++index) {
    if (index > 0) sameLineIfFits(width);
    const bool spare = drawRoleOf(rules.draws[index]) == DrawRole::Other;
    const std::string id = fmt::format("draw/{}", index);
    const std::string label =
        fmt::format("{} {}  {}", icon(spare ? "circle-slash" : "grip-vertical"), index, rules.draws[index]);
    const bool clicked =
        labelledButton(id, shortened(label, width - px(8)), carried == index ? Look::Primary : Look::Normal, width);
    if (ImGui::IsItemActivated()) carried = index;
    if (carried && carried != index && ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem)) {
      moveDraw(rules, *std::exchange(carried, index), index);
      form.submit(Message("order.move"));
    }
    if (spare && !carried) tooltip(tr("order.spareTip"));
    if (spare && clicked) ImGui::OpenPopup(id.c_str());
    if (spare && ImGui::BeginPopup(id.c_str())) {
      drawSpareMenu(form, index);
      ImGui::EndPopup();
    }
  }
  sameLineIfFits(buttonWidth("order.add", "plus"));
  if (button("order.add", "plus", Look::Quiet)) {
    addSpareDraw(rules);
    form.submit(Message("order.add"));
  }
}

}  // namespace courselab::gui
