#include "app/gui/draws/draw_inspector.hpp"

#include "app/gui/widgets/tables.hpp"
#include "core/course/draw_story.hpp"
#include "core/random/mulberry32.hpp"
#include "core/script/script.hpp"

namespace courselab::gui {
namespace {

/// A line of working: the expression at the left, its result in hex at the right.
void drawWorking(std::string_view expression, std::uint32_t result, ImU32 colour = 0) {
  const std::string hex = fmt::format("{:08X}", result);
  float hexWidth = 0;
  {
    const UseFace mono(Face::Mono);
    hexWidth = textWidth(hex);
  }
  fittedText(expression, ImGui::GetContentRegionAvail().x - hexWidth - px(10), palette().dim);
  ImGui::SameLine();
  numberText(hex, colour);
  tooltip(fmt::format("0x{} = {}", hex, result));
  if (ImGui::IsItemClicked()) ImGui::SetClipboardText(("0x" + hex).c_str());
}

void drawSteps(const Course& course, std::uint64_t index) {
  const MulberrySteps steps = mulberrySteps(stateAfter(course.start, index + 1));
  heading("mulberry32");
  drawWorking(tr("draws.stateBefore"), stateAfter(course.start, index));
  drawWorking(tr("draws.stateAfter", mulberryIncrement), steps.s, palette().accent);
  drawWorking("t = (s ^ s>>15) × (s | 1)", steps.t);
  drawWorking("u = (t + (t ^ t>>7) × (t | 61)) ^ t", steps.u);
  drawWorking("u ^ u>>14", steps.output);
  dimText("÷ 2³²");
  ImGui::SameLine();
  numberText(fmt::to_string(steps.value()));
}

void drawStart(const Course& course) {
  const std::uint32_t mask = course.rules().seed.xorMask;
  heading(tr("draws.fromDate"));
  const Seed seed = course.start ^ mask;
  drawWorking(dayOf(course.seed) ? fmt::format("{} → {}", seedText(course.seed), seed) : fmt::to_string(seed), seed);
  drawWorking("XOR", mask);
  drawWorking(tr("draws.startState"), course.start, palette().accent);
}

}  // namespace

void drawDrawMeaning(const Course& course, std::uint64_t index) {
  if (index >= course.draws.size()) {
    heading(tr("draws.title", index, ""));
    if (!hasOwnPrng(*course.game)) {
      Properties("meaning", 72).value("draws.value", fmt::to_string(drawValue(course.start, index)));
    }
    callout(Tone::Info, tr("draws.pastCourse", course.draws.size()));
    return;
  }
  const Draw& draw = course.draws[index];
  const DrawStory story = tellDraw(course, index);
  heading(tr("draws.title", index, course.nameAt(draw.name)));
  {
    const Properties rows("meaning", 84);
    rows.value("draws.value", fmt::to_string(draw.value));
    if (draw.patched) rows.value("selection.patchedTo", fmt::to_string(draw.applied), palette().warning);
    if (draw.segment >= 0) {
      const Segment& segment = course.segments[draw.segment];
      rows.words("draws.segment",
                 tr("draws.ofSegment", draw.segment, index - segment.firstDraw + 1, segment.drawCount));
    }
    if (draw.line > 0) rows.value("scriptPanel.line", fmt::to_string(draw.line));
    if (!story.range.empty()) rows.words("draws.range", tr(story.range));
    if (!story.result.empty())
      rows.words("draws.became", tr(story.result), draw.used ? palette().accent : palette().dim);
  }
  if (!draw.used) callout(Tone::Plain, tr("draws.whyUnused"));
}

void drawDrawInspector(const Course& course, std::uint64_t index) {
  drawDrawMeaning(course, index);
  if (hasOwnPrng(*course.game)) {
    callout(Tone::Plain, tr("draws.ownPrng"));
    return;
  }
  drawSteps(course, index);
  drawStart(course);
}

}  // namespace courselab::gui
