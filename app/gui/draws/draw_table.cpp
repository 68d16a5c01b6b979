#include "app/gui/draws/draw_table.hpp"

#include "app/gui/widgets/tables.hpp"
#include "core/course/draw_story.hpp"
#include "core/random/mulberry32.hpp"

namespace courselab::gui {
namespace {

void drawDrawRow(const Course& course, std::size_t index) {
  const Draw& draw = course.draws[index];
  const DrawStory story = tellDraw(course, index);
  const ImU32 ink = draw.used ? palette().text : palette().dim;
  const auto cell = [](std::string_view content, ImU32 colour, Face face) {
    ImGui::TableNextColumn();
    fittedText(content, ImGui::GetContentRegionAvail().x, colour, face);
  };
  numberText(fmt::to_string(index), ink);
  ImGui::TableNextColumn();
  if (draw.segment >= 0) {
    numberText(fmt::to_string(draw.segment),
               course.segments[draw.segment].firstDraw == index ? palette().text : faded(palette().dim, 0.6F));
  }
  cell(course.nameAt(draw.name), ink, Face::Mono);
  cell(fmt::format("{:08X}", stateAfter(course.start, index + 1)), palette().dim, Face::Mono);
  cell(fmt::format("{:.10f}", draw.value), ink, Face::Mono);
  cell(tr(story.range), palette().dim, Face::Body);
  cell(withIcon(draw.patched ? "pencil"
                : draw.used  ? ""
                             : "circle-slash",
                tr(story.result)),
       draw.patched ? palette().warning : ink, Face::Body);
}

}  // namespace

void drawDrawTable(const Course& course, DrawCursor& cursor) {
  if (!beginTable("draws", {{"draws.index", 56, true},
                            {"draws.segment", 72, true},
                            {"draws.name", 100},
                            {"draws.state", 76},
                            {"draws.value", 108},
                            {"draws.range", 150},
                            {"draws.became"}})) {
    return;
  }
  const auto current = cursor.draw() != nullptr ? std::optional<std::size_t>(cursor.index()) : std::nullopt;
  const auto clicked =
      tableRows("draws", course.draws.size(), current, [&](std::size_t index) { drawDrawRow(course, index); });
  ImGui::EndTable();
  if (clicked) cursor.moveTo(*clicked);
}

}  // namespace courselab::gui
