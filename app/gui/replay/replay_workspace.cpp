#include "app/gui/replay/frame_table.hpp"
#include "app/gui/replay/hand_play.hpp"
#include "app/gui/replay/keeping_commands.hpp"
#include "app/gui/replay/replay_layers.hpp"
#include "app/gui/replay/run_inspector.hpp"
#include "app/gui/replay/transport.hpp"
#include "app/gui/shell/file_picker.hpp"
#include "app/gui/shell/samples.hpp"
#include "app/gui/view/selection_card.hpp"
#include "core/audit/run_file.hpp"
#include "core/rules/rules_file.hpp"
#include "core/script/script.hpp"
#include "core/text/error.hpp"

namespace courselab::gui {
namespace {

class ReplayWorkspace : public Workspace {
 public:
  explicit ReplayWorkspace(Session& session) : session_(session), deck_(session), ghosts_(session) {
    session.routes.showRun = [this](const RunToShow& request) { show(request); };
    session.routes.showFrame = [this](std::size_t frame) {
      session_.workspace = WorkspaceId::Replay;
      if (deck_.reel() != nullptr) deck_.seek(frame + 1);
    };
    session.routes.open[FileKind::Run] = [this](const std::vector<Path>& files) { openRuns(files); };
    session.routes.open[FileKind::Track] = [this](const std::vector<Path>& files) { openTracks(files); };
    addCommands();
    addKeepingCommands(session, deck_, ghosts_);
    addTransportCommands(session, deck_, [this] { return deck_.reel() != nullptr && !hand_; });
  }

  void update() override {
    ghosts_.update();
    if (session_.workspace != WorkspaceId::Replay && hand_) endHandPlay();
  }

  void onShow() override {
    if (deck_.reel() != nullptr && deck_.run()->seed == session_.seed() && !hand_)
      session_.showCourse(deck_.reel()->course());
  }

  void drawToolbar() override {
    if (hand_) {
      commandButton(session_, "play.stop");
    } else if (deck_.onCourse()) {
      drawTransport(session_, deck_);
    } else {
      commandButton(session_, "replay.openRun", Look::Quiet);
      ImGui::SameLine();
      commandButton(session_, "play.start", Look::Quiet);
    }
  }

  void draw() override {
    if (hand_) {
      bool goesOn = false;
      session_.attempt([&] { goesOn = hand_->draw(ghosts_); });
      if (!goesOn) session_.later([this] { endHandPlay(); });
    } else if (deck_.run() == nullptr && ghosts_.empty()) {
      pane("empty", [this] { drawEmpty(); });
    } else {
      if (deck_.onCourse()) deck_.advance(std::min(ImGui::GetIO().DeltaTime, 0.1F));
      const auto inspector = [this] {
        drawSelectionCard(session_);
        if (deck_.run() != nullptr) drawRunInspector(session_, deck_);
      };
      drawCourseWorkspace(session_, "replay", replayLayers(deck_, ghosts_, session_.course()), inspector,
                          [this] { drawTables(); });
    }
  }

 private:
  void addCommands() {
    const auto add = [this](Command command) {
      if (command.menu == Menu::Workspace) command.workspace = WorkspaceId::Replay;
      session_.commands.push_back(std::move(command));
    };
    const auto pick = [this](std::string_view title, const std::vector<std::string>& extensions,
                             const std::function<void(const Path&)>& chosen) {
      return [=, this] { pickFile(session_, {Message(title), extensions}, chosen); };
    };
    const auto sample = [this](std::string_view name) {
      return [=, this] { show({readRunsFromText(sampleText(name), {}).front().run}); };
    };
    const auto unsure = [this] {
      return deck_.run() != nullptr && (deck_.rulesPicked() || hasFinding(deck_.findings(), FindingCode::RulesUnknown));
    };
    add({.key = "sample.honest", .icon = "circle-check", .menu = Menu::Samples, .run = sample("honest-run.json")});
    add({.key = "sample.forged", .icon = "octagon-x", .menu = Menu::Samples, .run = sample("forged-run.json")});
    add({.key = "replay.openRun",
         .icon = "folder-open",
         .run = pick("replay.openRun", {".json", ".jsonl"}, [this](const Path& path) { session_.open({path}); })});
    add({.key = "play.start", .icon = "gamepad-2", .shortcut = ImGuiKey_F5, .run = [this] {
           hand_.emplace(session_);
         }});
    add({.key = "play.stop",
         .icon = "square",
         .enabled = [this] { return hand_.has_value(); },
         .run = [this] { endHandPlay(); }});
    add({.key = "replay.close",
         .enabled = [this] { return deck_.run() != nullptr; },
         .run = [this] { deck_.close(); }});
    add({.key = "replay.viewUnderOpen",
         .icon = "eye",
         .group = 5,
         .enabled = unsure,
         .label =
             [this] {
               const bool judges = deck_.run() != nullptr && deck_.run()->rules.empty();
               return Message(judges ? "replay.judgeBy" : "replay.viewUnder", gameTitle(*session_.editor.game()));
             },
         .run = [this] { deck_.viewUnder(session_.editor.game()); }});
    add({.key = "replay.viewUnderFile",
         .icon = "file-cog",
         .group = 5,
         .enabled = unsure,
         .run = pick("replay.viewUnderFile", {".json", ".js", ".mjs"}, [this](const Path& path) {
           deck_.viewUnder(fileKindOf(path) == FileKind::Script ? makeGame(session_.editor.rules(), loadScript(path))
                                                                : makeGame(loadRules(path)));
         })});
    add({.key = "ghosts.add",
         .icon = "ghost",
         .group = 6,
         .run = pick("ghosts.add", {".json", ".jsonl"}, [this](const Path& path) {
           ghosts_.addFile(path);
           tab_ = 1;
         })});
  }

  void show(const RunToShow& request) {
    hand_.reset();
    deck_.load(request);
    session_.selection.reset();
    session_.workspace = WorkspaceId::Replay;
    tab_ = 0;
    if (std::exchange(ghostsCameWithRun_, !request.ghosts.empty())) ghosts_.clear();
    for (const Run& ghost : request.ghosts) ghosts_.add(ghost, session_.course());
  }

  /// The first is replayed, and the others run beside it. Several that are given to Audit, or more than can be ghosts,
  /// are a leaderboard.
  void openRuns(const std::vector<Path>& files) {
    if (files.size() > (session_.workspace == WorkspaceId::Audit ? 1 : 1 + maxGhosts))
      return session_.routes.open.at(FileKind::Leaderboard)(files);
    const Path& first = files.front();
    const auto records = readRuns(first, gamesKnownTo(session_), 1);
    if (records.empty()) throw Error("replay.noRun").at(pathText(first));
    if (!records.front().problem.empty()) throw Error(records.front().problem).at(pathText(first));
    show({.run = records.front().run, .file = first});
    for (const Path& file : std::span(files).subspan(1)) ghosts_.addFile(file);
  }

  void openTracks(const std::vector<Path>& files) {
    for (const Path& file : files) {
      Track track = loadTrack(file);
      if (track.seed && deck_.run() == nullptr) session_.showDay(*track.seed);
      ghosts_.add(std::move(track));
    }
    session_.workspace = WorkspaceId::Replay;
    tab_ = 1;
  }

  void endHandPlay() {
    if (!hand_) return;
    const RunToShow played{.run = hand_->run(), .course = hand_->course(), .frame = maxFrames};
    hand_.reset();
    if (!played.run.hasRecording()) return;
    deck_.load(played);
    tab_ = 0;
    session_.status = Message("play.recorded", played.run.distance);
  }

  void drawEmpty() {
    emptyState("circle-play", "replay.emptyTitle", "replay.emptyBody");
    for (const char* key : {"sample.honest", "sample.forged", "replay.openRun", "play.start"}) {
      const Command& command = session_.command(key);
      if (centredButton(key, command.icon, command.key == "sample.honest" ? Look::Primary : Look::Normal))
        session_.run(command);
    }
  }

  void drawTables() {
    tabs({"replay.framesTab", "replay.ghostsTab"}, tab_);
    ImGui::SameLine();
    const auto actions = {tab_ == 0 ? "replay.saveRun" : "ghosts.add", "play.start"};
    float width = 0;
    for (const char* key : actions) width += buttonWidth(key, session_.command(key).icon) + px(2);
    alignRight(width);
    for (const char* key : actions) {
      if (key != *actions.begin()) ImGui::SameLine(0, px(2));
      commandButton(session_, key, Look::Quiet);
    }
    if (tab_ == 1) {
      ghosts_.drawList();
    } else if (deck_.onCourse()) {
      frames_.draw(session_, deck_);
    } else {
      drawWhyNoFrames();
    }
  }

  void drawWhyNoFrames() {
    const Run* run = deck_.run();
    if (run == nullptr) {
      emptyState("circle-play", "replay.emptyTitle", "replay.emptyBody");
    } else if (!run->hasRecording()) {
      emptyState("file-x", "replay.bareTitle", "replay.bareBody");
    } else if (deck_.reel() != nullptr) {
      emptyState("calendar", "replay.elsewhereTitle", "replay.elsewhereBody");
      if (centredButton("replay.backToRun", "undo-2", Look::Primary))
        session_.later([this] { deck_.seek(deck_.position()); });
    } else {
      emptyState("file-question-mark", "replay.unknownTitle",
                 run->rules.empty() ? "replay.unnamedBody" : "replay.unknownBody");
      const Command& underOpen = session_.command("replay.viewUnderOpen");
      const float width =
          textWidth(withIcon(underOpen.icon, underOpen.text())) + buttonWidth("replay.viewUnderFile", "file-cog");
      ImGui::SetCursorPosX((ImGui::GetWindowWidth() - width - px(26)) / 2);
      commandButton(session_, "replay.viewUnderOpen");
      ImGui::SameLine();
      commandButton(session_, "replay.viewUnderFile");
    }
  }

  Session& session_;
  Deck deck_;
  Ghosts ghosts_;
  bool ghostsCameWithRun_ = false;
  FrameTable frames_;
  std::optional<HandPlay> hand_;
  std::size_t tab_ = 0;
};

}  // namespace

std::unique_ptr<Workspace> makeReplayWorkspace(Session& session) {
  return std::make_unique<ReplayWorkspace>(session);
}

}  // namespace courselab::gui
