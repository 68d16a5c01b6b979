#include "app/gui/view/selection_card.hpp"

#include "app/gui/view/terrain_painter.hpp"
#include "app/gui/widgets/tables.hpp"
#include "core/course/draw_story.hpp"

namespace courselab::gui {

void drawSelectionCard(Session& session) {
  if (!session.selection) return;
  const Feature feature = *session.selection;
  const Course& course = *session.course();
  heading(tr(describeFeature(course, feature)));
  {
    const Properties rows("selection", 84);
    const Range extent = extentOf(course, feature);
    rows.words("selection.place", tr("selection.extent", extent.low, extent.high));
    if (feature.segment) {
      rows.words("selection.segment", tr("selection.inStage", *feature.segment,
                                         stageName(course.rules(), course.segments[*feature.segment].stage)));
    }
    if (feature.draw) {
      const Draw& draw = course.draws[*feature.draw];
      rows.value("selection.setBy", tr("selection.draw", *feature.draw, course.nameAt(draw.name)));
      rows.value("selection.value", fmt::to_string(draw.value));
      if (draw.patched) rows.value("selection.patchedTo", fmt::to_string(draw.applied), palette().warning);
      if (const Message range = tellDraw(course, *feature.draw).range; !range.empty())
        rows.words("selection.range", tr(range));
    }
  }
  if (feature.draw && button("selection.showDraw", "dices")) {
    session.later([&session, draw = *feature.draw] { session.routes.showDraw(draw); });
  }
  if (feature.draw) ImGui::SameLine();
  if (iconButton("selection.clear", "x")) session.selection.reset();
}

}  // namespace courselab::gui
