#include "app/gui/replay/transport.hpp"

namespace courselab::gui {
namespace {

std::string clockText(double seconds) {
  return fmt::format("{}:{:05.2f}", static_cast<long>(seconds / 60), std::floor(std::fmod(seconds, 60) * 100) / 100);
}

void drawRatePicker(Deck& deck) {
  const auto rateText = [](std::size_t index) { return fmt::format("{:g}×", Deck::rates[index]); };
  if (labelledButton("replay.rate", rateText(deck.rateIndex), Look::Normal, px(56))) ImGui::OpenPopup("rates");
  tooltip(tr("replay.rate"));
  if (!ImGui::BeginPopup("rates")) return;
  for (std::size_t index = 0; index < Deck::rates.size(); ++index) {
    if (listItem(rateText(index), rateText(index), index == deck.rateIndex)) deck.rateIndex = index;
  }
  ImGui::EndPopup();
}

void drawTimeline(Session& session, Deck& deck) {
  const Reel& reel = *deck.reel();
  const double total = reel.secondsAt(reel.end());
  const std::string clock = fmt::format("{} / {}", clockText(reel.secondsAt(deck.position())), clockText(total));
  const UseFace mono(Face::Mono);
  const float width = ImGui::GetContentRegionAvail().x - textWidth(clock) - px(14);
  ImGui::InvisibleButton("timeline", {std::max(px(60), width), ImGui::GetFrameHeight()});
  landmark("replay.timeline");
  const Strip strip{ImGui::GetWindowDrawList(),
                    ImGui::GetItemRectMin() + ImVec2(px(7), 0),
                    ImGui::GetItemRectMax() - ImVec2(px(7), 0),
                    {0, std::max(total, 1e-9)}};
  if (ImGui::IsItemActive()) {
    deck.seek(reel.positionAtTime(strip.distanceAt(ImGui::GetMousePos().x)));
    followRunner(session.view, reel.runnerAt(deck.position()).x);
  }
  const double now = reel.secondsAt(deck.position());
  strip.fill({0, total}, {0.42, 0.58}, palette().hover);
  strip.fill({0, now}, {0.42, 0.58}, palette().runner);
  strip.list->AddCircleFilled(strip.at(now, 0.5), px(6.5F), palette().runner);
  ImGui::SameLine();
  ImGui::AlignTextToFramePadding();
  monoText(clock, palette().dim);
}

}  // namespace

void addTransportCommands(Session& session, Deck& deck, const std::function<bool()>& available) {
  const auto add = [&](std::string_view key, std::string_view iconName, int group, ImGuiKeyChord shortcut,
                       auto action) -> Command& {
    return session.commands.emplace_back(Command{.key = key,
                                                 .icon = iconName,
                                                 .group = group,
                                                 .shortcut = shortcut,
                                                 .repeats = group > 1,
                                                 .workspace = WorkspaceId::Replay,
                                                 .enabled = available,
                                                 .run = action});
  };
  const auto toPress = [&deck](bool forward) {
    return [&deck, forward] { deck.seekAmong(deck.reel()->recording().presses, forward); };
  };
  const auto toOdd = [&deck](bool forward) {
    return [&deck, forward] { deck.seekAmong(deck.reel()->oddFrames(), forward); };
  };
  add("replay.play", "play", 1, ImGuiKey_Space, [&deck] { deck.togglePlay(); });
  add("replay.slower", "turtle", 1, ImGuiKey_LeftBracket, [&deck] { deck.rateIndex -= deck.rateIndex > 0 ? 1 : 0; });
  add("replay.faster", "rabbit", 1, ImGuiKey_RightBracket,
      [&deck] { deck.rateIndex = std::min(deck.rateIndex + 1, Deck::rates.size() - 1); });
  add("replay.toStart", "skip-back", 2, ImGuiKey_Home, [&deck] { deck.seek(0); });
  add("replay.stepBack", "step-back", 2, ImGuiKey_Comma,
      [&deck] { deck.seek(std::max<std::size_t>(deck.position(), 1) - 1); });
  add("replay.stepOn", "step-forward", 2, ImGuiKey_Period, [&deck] { deck.seek(deck.position() + 1); });
  add("replay.toEnd", "skip-forward", 2, ImGuiKey_End, [&deck] { deck.seek(deck.reel()->end()); });
  add("replay.previousPress", {}, 3, ImGuiMod_Shift | ImGuiKey_P, toPress(false));
  add("replay.nextPress", "circle-arrow-up", 3, ImGuiKey_P, toPress(true));
  add("replay.previousOdd", {}, 3, ImGuiMod_Shift | ImGuiKey_O, toOdd(false));
  add("replay.nextOdd", "timer", 3, ImGuiKey_O, toOdd(true));
  add("replay.togglePress", "pencil", 4, ImGuiKey_E, [&deck] {
    const auto frame = static_cast<std::uint32_t>(deck.position() - 1);
    deck.editPress(frame, !deck.reel()->pressedIn(frame), true);
  }).enabled = [&deck, available] { return available() && deck.position() > 0; };
  add("replay.undoEdit", "undo-2", 4, ImGuiMod_Ctrl | ImGuiKey_Z, [&deck] { deck.undo(false); }).enabled = [&deck] {
    return deck.canUndo(false);
  };
  add("replay.redoEdit", "redo-2", 4, ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_Z, [&deck] {
    deck.undo(true);
  }).enabled = [&deck] { return deck.canUndo(true); };
  add("replay.dropEdits", "eraser", 4, 0, [&deck] { deck.dropEdits(); }).enabled = [&deck] { return deck.edited(); };
}

void drawTransport(Session& session, Deck& deck) {
  const auto icons = [&](std::initializer_list<const char*> keys) {
    for (const char* key : keys) {
      commandIcon(session, key);
      ImGui::SameLine(0, px(2));
    }
  };
  icons({"replay.toStart", "replay.stepBack"});
  if (iconButton("replay.play", deck.playing() ? "pause" : "play", Look::Primary))
    session.run(session.command("replay.play"));
  ImGui::SameLine(0, px(2));
  icons({"replay.stepOn", "replay.toEnd", "replay.nextPress", "replay.nextOdd"});
  drawRatePicker(deck);
  ImGui::SameLine();
  drawTimeline(session, deck);
}

}  // namespace courselab::gui
