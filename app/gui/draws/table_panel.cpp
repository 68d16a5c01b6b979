#include "app/gui/draws/draw_inspector.hpp"
#include "app/gui/draws/draw_layers.hpp"
#include "app/gui/draws/draws_panel.hpp"
#include "app/gui/widgets/tables.hpp"
#include "core/course/draw_story.hpp"
#include "core/random/mulberry32.hpp"
#include "core/script/script.hpp"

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
  cell(hasOwnPrng(*course.game) ? "" : fmt::format("{:08X}", stateAfter(course.start, index + 1)), palette().dim,
       Face::Mono);
  cell(fmt::format("{:.10f}", draw.value), ink, Face::Mono);
  if (const ScriptSource* script = scriptOf(*course.game)) {
    constexpr std::size_t longest = 200;
    const std::string_view code = script->line(draw.line);
    cell(fmt::to_string(draw.line), palette().dim, Face::Mono);
    cell(code.substr(std::min(code.find_first_not_of(" \t"), code.size()), longest), ink, Face::Mono);
    return;
  }
  cell(tr(story.range), palette().dim, Face::Body);
  cell(withIcon(draw.patched ? "pencil"
                : draw.used  ? ""
                             : "circle-slash",
                tr(story.result)),
       draw.patched ? palette().warning : ink, Face::Body);
}

void drawDrawTable(const Course& course, DrawCursor& cursor) {
  const bool scripted = scriptOf(*course.game) != nullptr;
  if (!beginTable("draws", {{"draws.index", 56, true},
                            {"draws.segment", 72, true},
                            {"draws.name", 100},
                            {"draws.state", 76},
                            {"draws.value", 108},
                            scripted ? Column{"scriptPanel.line", 40} : Column{"draws.range", 150},
                            {scripted ? "scriptPanel.code" : "draws.became"}})) {
    return;
  }
  const auto current = cursor.draw() != nullptr ? std::optional<std::size_t>(cursor.index()) : std::nullopt;
  const auto clicked =
      tableRows("draws", course.draws.size(), current, [&](std::size_t index) { drawDrawRow(course, index); });
  ImGui::EndTable();
  if (clicked) cursor.moveTo(*clicked);
}

class TablePanel : public DrawsPanel {
 public:
  explicit TablePanel(const PanelSeat& seat) : session_(seat.session), cursor_(seat.cursor) {}

  Layers layers() override { return layersAfterDraw(session_.course(), cursor_.index()); }
  void drawTable() override { drawDrawTable(*session_.course(), cursor_); }
  void drawInspector() override { drawDrawInspector(*session_.course(), cursor_.index()); }

 private:
  Session& session_;
  DrawCursor& cursor_;
};

}  // namespace

std::unique_ptr<DrawsPanel> makeTablePanel(const PanelSeat& seat) {
  return std::make_unique<TablePanel>(seat);
}

}  // namespace courselab::gui
