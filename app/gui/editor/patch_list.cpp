#include <fmt/ranges.h>

#include "app/gui/editor/rules_panels.hpp"
#include "app/gui/widgets/tables.hpp"
#include "core/edit/patching.hpp"

namespace courselab::gui {

void drawPatchList(Session& session, RulesForm& form) {
  struct Row {
    Seed day;
    std::uint32_t segment;
    const SegmentPatches* values;
  };
  std::vector<Row> rows;
  std::optional<std::size_t> current;
  for (const auto& [day, segments] : form.draft().patches) {
    for (const auto& [segment, values] : segments) {
      if (day == session.seed() && session.selection && session.selection->segment == segment) current = rows.size();
      rows.push_back({day, segment, &values});
    }
  }
  if (rows.empty()) {
    emptyState("pencil", "patches.emptyTitle", "patches.emptyBody");
    return;
  }
  if (!beginTable("patches",
                  {{"patches.day", 100}, {"segments.index", 80, true}, {"patches.draws"}, {"common.blank", 24}}))
    return;
  const auto clicked = tableRows("patches", rows.size(), current, [&](std::size_t index) {
    const Row& row = rows[index];
    text(seedText(row.day));
    ImGui::TableNextColumn();
    numberText(fmt::to_string(row.segment));
    ImGui::TableNextColumn();
    std::vector<std::string> values;
    for (const auto& [name, value] : *row.values) values.push_back(fmt::format("{} = {}", name, value));
    monoText(fmt::to_string(fmt::join(values, ", ")));
    ImGui::TableNextColumn();
    ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding, 0);
    if (iconButton("patches.remove", "x")) {
      form.submit(Message("patches.remove"), [&] { return withoutPatches(form.draft(), row.day, row.segment); });
    }
    ImGui::PopStyleVar();
  });
  ImGui::EndTable();
  if (!clicked) return;
  session.later([&session, row = rows[*clicked]] {
    session.showDay(row.day);
    const Course& course = *session.course();
    if (row.segment < course.segments.size() && canPatch(course))
      session.reveal(featureOfBox(course, course.segments[row.segment].firstBox));
  });
}

}  // namespace courselab::gui
