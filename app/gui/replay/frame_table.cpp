#include "app/gui/replay/frame_table.hpp"

#include "app/gui/replay/replay_layers.hpp"
#include "app/gui/widgets/tables.hpp"

namespace courselab::gui {
namespace {

void drawFrameNote(const Reel& reel, std::size_t frame) {
  const Runner& runner = reel.runnerAt(frame + 1);
  if (runner.ended()) {
    text(tr(endingTitle(runner.ending)), runner.ending == Ending::Finish ? palette().good : palette().bad);
  } else if (reel.pressedIn(frame)) {
    text(tr(!reel.jumpedIn(frame)           ? "frames.wasted"
            : reel.runnerAt(frame).grounded ? "frames.jump"
                                            : "frames.airJump"),
         palette().runner);
  } else if (reel.cappedIn(frame)) {
    text(tr("frames.capped"), palette().bad);
  } else if (std::ranges::binary_search(reel.oddFrames(), frame)) {
    text(tr("frames.odd"), palette().warning);
  } else {
    dimText(tr(runner.grounded ? "frames.grounded" : "frames.airborne"));
  }
}

}  // namespace

void FrameTable::drawPressCell(Session& session, Deck& deck, std::uint32_t frame) {
  const bool pressed = deck.reel()->pressedIn(frame);
  const bool changed = pressed != deck.original()->pressedIn(frame);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::InvisibleButton("press", {ImGui::GetContentRegionAvail().x, ImGui::GetFontSize()});
  landmark(fmt::format("press/{}", frame));
  const bool hovered = ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
  const bool begins = ImGui::IsItemActivated();
  if (begins) stroke_ = !pressed;
  if (hovered && stroke_ == !pressed)
    session.later([&deck, frame, pressed, begins] { deck.editPress(frame, !pressed, begins); });
  if (!stroke_) tooltip(tr("frames.editTip"));
  const ImU32 colour = changed   ? palette().warning
                       : pressed ? palette().runner
                                 : faded(palette().dim, hovered ? 1 : 0.35F);
  ImGui::GetWindowDrawList()->AddText(corner + ImVec2(px(10), 0), colour,
                                      icon(pressed   ? "circle-arrow-up"
                                           : changed ? "circle-x"
                                                     : "circle")
                                          .c_str());
}

void FrameTable::draw(Session& session, Deck& deck) {
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) stroke_.reset();
  const Reel& reel = *deck.reel();
  if (!beginTable("frames", {{"frames.frame", 64, true},
                             {"frames.press", 44},
                             {"frames.length", 76, true},
                             {"frames.time", 80, true},
                             {"frames.x", 90, true},
                             {"frames.y", 70, true},
                             {"frames.vy", 76, true},
                             {"frames.note"}})) {
    return;
  }
  const auto current = deck.position() > 0 ? std::optional(deck.position() - 1) : std::nullopt;
  const auto clicked = tableRows("frames", reel.end(), current, [&](std::size_t frame) {
    const Runner& runner = reel.runnerAt(frame + 1);
    numberText(fmt::to_string(frame));
    ImGui::TableNextColumn();
    drawPressCell(session, deck, static_cast<std::uint32_t>(frame));
    ImGui::TableNextColumn();
    numberText(fmt::format("{:.6g}", reel.recording().frames[frame]), reel.cappedIn(frame) ? palette().bad : 0);
    for (const double value : {reel.secondsAt(frame + 1), runner.x, runner.y, runner.vy}) {
      ImGui::TableNextColumn();
      numberText(fmt::format("{:.3f}", value));
    }
    ImGui::TableNextColumn();
    drawFrameNote(reel, frame);
  });
  ImGui::EndTable();
  if (clicked) deck.seek(*clicked + 1);
}

}  // namespace courselab::gui
