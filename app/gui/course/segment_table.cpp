#include "app/gui/course/segment_table.hpp"

#include <algorithm>

#include "app/gui/view/terrain_painter.hpp"
#include "app/gui/widgets/tables.hpp"

namespace courselab::gui {
namespace {

std::string contentsOf(const Course& course, const Segment& segment, std::size_t index) {
  std::string contents;
  const auto add = [&](const Feature& feature) {
    contents += (contents.empty() ? "" : "  ·  ") + tr(describeFeature(course, feature));
  };
  if (segment.boxCount == 0 || course.boxes[segment.firstBox].x0 > segment.start) add({.segment = index});
  for (std::size_t box = 0; box < std::min(segment.boxCount, 6U); ++box)
    add({.segment = index, .box = segment.firstBox + box});
  return contents;
}

}  // namespace

void drawSegmentTable(Session& session) {
  const CoursePtr course = session.course();
  if (!beginTable(
          "segments",
          {{"segments.index", 72, true}, {"segments.from", 84, true}, {"segments.stage", 124}, {"segments.contents"}}))
    return;
  const auto current = session.selection ? session.selection->segment : std::nullopt;
  const auto clicked = tableRows("segments", course->segments.size(), current, [&](std::size_t index) {
    const Segment& segment = course->segments[index];
    numberText(fmt::to_string(index));
    ImGui::TableNextColumn();
    numberText(fmt::format("{:.2f}", segment.start));
    ImGui::TableNextColumn();
    fittedText(stageName(course->rules(), segment.stage), ImGui::GetContentRegionAvail().x, palette().dim);
    ImGui::TableNextColumn();
    const bool patched = std::ranges::any_of(course->drawsOf(segment), &Draw::patched);
    fittedText(withIcon(patched ? "pencil" : "", contentsOf(*course, segment, index)), ImGui::GetContentRegionAvail().x,
               patched ? palette().warning : 0);
  });
  ImGui::EndTable();
  if (!clicked) return;
  const Segment& segment = course->segments[*clicked];
  session.reveal(segment.boxCount > 0 ? featureOfBox(*course, segment.firstBox) : Feature{.segment = clicked});
}

}  // namespace courselab::gui
