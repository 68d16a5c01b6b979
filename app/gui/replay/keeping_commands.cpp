#include "app/gui/replay/keeping_commands.hpp"

#include "app/gui/shell/file_picker.hpp"

namespace courselab::gui {
namespace {

Track trackOnShow(const Deck& deck) {
  return trackOf(*deck.reel()->course(), deck.reel()->recording(), deck.run()->name);
}

/// An edited copy is nobody's score, so it carries neither the player's name nor an id or a time.
Run runOnShow(const Deck& deck) {
  if (!deck.edited()) return *deck.run();
  const Reel& reel = *deck.reel();
  Recording recording = reel.recording();
  recording.frames.resize(reel.end());
  std::erase_if(recording.presses, [&](std::uint32_t frame) { return frame >= reel.end(); });
  return {.name = tr("run.edited"),
          .rules = reel.course()->rulesId(),
          .seed = reel.course()->seed,
          .distance = reel.outcome().distance,
          .elapsed = reel.outcome().gameSeconds,
          .recording = std::move(recording)};
}

}  // namespace

void addKeepingCommands(Session& session, const Deck& deck, Ghosts& ghosts) {
  const auto hasRun = [&deck] { return deck.run() != nullptr; };
  const auto hasReel = [&deck] { return deck.reel() != nullptr; };
  const auto save = [&](std::string_view titleKey, std::string_view kind, const std::string& line) {
    exportFile(session, Message(titleKey), fmt::format("{}-{}.json", kind, deck.run()->seed),
               [line] { return line + '\n'; });
  };
  const auto saveRun = [save, &deck] { save("replay.saveRun", "run", runText(runOnShow(deck))); };
  const auto saveTrack = [save, &deck] { save("replay.saveTrack", "track", jsonText(trackToJson(trackOnShow(deck)))); };
  const auto keep = [&] { ghosts.add(trackOnShow(deck)); };
  const auto hasGhosts = [&] { return !ghosts.empty(); };
  const auto clear = [&] { ghosts.clear(); };

  auto& commands = session.commands;
  commands.push_back(
      {.key = "ghosts.keep", .group = 6, .workspace = WorkspaceId::Replay, .enabled = hasReel, .run = keep});
  commands.push_back(
      {.key = "ghosts.removeAll", .group = 6, .workspace = WorkspaceId::Replay, .enabled = hasGhosts, .run = clear});
  commands.push_back(
      {.key = "replay.saveRun", .icon = "download", .menu = Menu::Export, .enabled = hasRun, .run = saveRun});
  commands.push_back(
      {.key = "replay.saveTrack", .icon = "ghost", .menu = Menu::Export, .enabled = hasReel, .run = saveTrack});
}

}  // namespace courselab::gui
