#include "app/gui/audit/audit_commands.hpp"

#include "app/gui/shell/file_picker.hpp"
#include "core/audit/evidence/evidence_page.hpp"
#include "core/audit/synthetic/board.hpp"

namespace courselab::gui {
namespace {

void openSampleBoard(Session& session, Moderation& moderation) {
  const auto write = [](Progress& progress) {
    std::string lines;
    SyntheticBoard({.runs = 120, .cheatShare = 0.25}).write([&](std::string_view line) { lines += line; }, progress);
    std::filesystem::create_directories(configFolder());
    const Path path = configFolder() / "synthetic-board.jsonl";
    writeFile(path, lines);
    return path;
  };
  session.jobs.start(Message("queue.makingSample"), write,
                     [&moderation](const Path& path) { moderation.open({{path}}); });
}

void exportQueue(Session& session, Moderation& moderation, std::string_view titleKey, QueueFormat format) {
  const std::string extension = format == QueueFormat::Csv ? ".csv" : ".json";
  const auto write = [review = moderation.desk()->review(), rows = moderation.rows(),
                      notes = moderation.desk()->notes(), format,
                      wanted = language()](const Path& path, Progress& progress) {
    writeFile(path, queueText(*review, rows, notes, format, wanted, progress));
    return Message("shell.saved", pathText(path));
  };
  pickFile(session, {Message(titleKey), {extension}, "audit" + extension}, [&session, write](const Path& path) {
    session.jobs.start(Message("queue.exporting"), std::bind_front(write, path),
                       [&session](const Message& done) { session.status = done; });
  });
}

void exportEvidence(Session& session, Moderation& moderation) {
  const AuditEntry& entry = *moderation.selected();
  exportFile(session, Message("queue.exportEvidence"), evidenceFileName(entry),
             [review = moderation.desk()->review(), index = entry.index, history = moderation.history()] {
               return evidencePage(gatherEvidence(*review->audit, index), review->audit->summary, language(), history);
             });
}

void exportAllEvidence(Session& session, Moderation& moderation) {
  const auto write = [review = moderation.desk()->review(), database = moderation.desk()->database(),
                      wanted = language()](const Path& folder, Progress& progress) {
    Store store(database, IfMissing::Fail);
    const auto history = [&](const AuditEntry& entry) { return historyLines(store, *review->audit, entry); };
    return Message("queue.wrotePages", writeEvidencePages(*review->audit, folder, wanted, progress, history),
                   pathText(folder));
  };
  pickFile(session, {.title = Message("queue.exportAllEvidence"), .saveAs = "evidence", .allowFolder = true},
           [&session, write](const Path& folder) {
             session.jobs.start(Message("queue.exporting"), std::bind_front(write, folder),
                                [&session](const Message& done) { session.status = done; });
           });
}

class AuditCommands {
 public:
  AuditCommands(Session& session, Moderation& moderation) : session_(session), moderation_(moderation) {}

  void addOpening() const {
    Session& session = session_;
    Moderation& moderation = moderation_;
    const auto reopen = [&moderation](const std::function<void(AuditRequest&)>& change) {
      AuditRequest request = moderation.request();
      change(request);
      moderation.open(request);
    };
    session.commands.push_back({.key = "queue.sample", .icon = "shield-check", .menu = Menu::Samples, .run = [&] {
                                  openSampleBoard(session, moderation);
                                }});
    add({.key = "queue.open",
         .icon = "folder-open",
         .enabled = [] { return true; },
         .run =
             [&] {
               pickFile(session, {.title = Message("queue.open"), .allowFolder = true}, [&](const Path& path) {
                 session.settings.remember(path);
                 session.routes.open.at(FileKind::Leaderboard)({path});
               });
             }});
    add({.key = "queue.again", .icon = "refresh-cw", .shortcut = ImGuiMod_Ctrl | ImGuiKey_R, .run = [=] {
           reopen([](AuditRequest&) {});
         }});
    add({.key = "queue.close", .run = [&] { moderation.close(); }});
    add({.key = "queue.vouch",
         .icon = "scale",
         .group = 1,
         .label = [&] { return Message("queue.vouchFor", gameTitle(*session.editor.game())); },
         .run = [=,
                 &session] { reopen([&](AuditRequest& request) { request.vouchedGame = session.editor.game(); }); }});
    add({.key = "queue.takeBack",
         .group = 1,
         .enabled = [&] { return moderation.desk() != nullptr && !moderation.audit().summary.games.vouched().empty(); },
         .run =
             [=, &session] {
               session.vouched = nullptr;
               reopen([](AuditRequest& request) { request.vouchedGame = nullptr; });
             }});
    add({.key = "queue.addRules", .icon = "file-cog", .group = 1, .run = [=, &session] {
           pickFile(
               session, {.title = Message("queue.addRules"), .extensions = {".json"}, .allowFolder = true},
               [=](const Path& path) { reopen([&](AuditRequest& request) { request.rulesPaths.push_back(path); }); });
         }});
    add({.key = "queue.useDatabase", .icon = "database", .group = 1, .run = [=, &session] {
           pickFile(session, {Message("queue.useDatabase")},
                    [=](const Path& path) { reopen([&](AuditRequest& request) { request.database = path; }); });
         }});
  }

  void addMoving() const {
    Moderation& moderation = moderation_;
    const auto step = [&](std::string_view key, ImGuiKeyChord shortcut, int rows) {
      add({.key = key, .group = 2, .shortcut = shortcut, .repeats = true, .run = [&moderation, rows] {
             moderation.step(rows);
           }});
    };
    step("queue.previous", ImGuiKey_UpArrow, -1);
    step("queue.next", ImGuiKey_DownArrow, 1);
    add({.key = "queue.find", .icon = "search", .group = 2, .shortcut = ImGuiMod_Ctrl | ImGuiKey_F, .run = [&] {
           moderation.focus = Focus::Search;
         }});
    add({.key = "queue.replay",
         .icon = "circle-play",
         .group = 2,
         .shortcut = ImGuiKey_Space,
         .enabled = hasRun(),
         .run = [&] { moderation.replay({}); }});
  }

  void addDeciding() const {
    Moderation& moderation = moderation_;
    const auto decision = [&](std::string_view key, std::string_view iconName, ImGuiKeyChord shortcut, Decision value) {
      const auto isCurrent = [&moderation, value, can = hasRun()] {
        return can() && value != Decision::Undecided && moderation.decisionOn(*moderation.selected()) == value;
      };
      add({.key = key,
           .icon = iconName,
           .group = 3,
           .shortcut = shortcut,
           .enabled = hasRun(),
           .checked = isCurrent,
           .run = [&moderation, value] { moderation.decide(value); }});
    };
    decision("queue.keep", "check", ImGuiKey_K, Decision::Keep);
    decision("queue.remove", "trash-2", ImGuiKey_R, Decision::Remove);
    decision("queue.hold", "pause", ImGuiKey_H, Decision::Hold);
    decision("queue.undecide", "eraser", ImGuiKey_U, Decision::Undecided);
    add({.key = "queue.writeNote",
         .icon = "pencil",
         .group = 3,
         .shortcut = ImGuiKey_N,
         .enabled = hasRun(),
         .run = [&] { moderation.focus = Focus::Note; }});
    add({.key = "queue.undo",
         .icon = "undo-2",
         .group = 3,
         .shortcut = ImGuiMod_Ctrl | ImGuiKey_Z,
         .enabled = [&] { return moderation.desk() != nullptr && moderation.desk()->canUndo(); },
         .run = [&] { moderation.undo(); }});
    add({.key = "queue.removeRejected", .icon = "trash-2", .group = 3, .run = [&] { moderation.removeRejected(); }});
  }

  void addExports() const {
    Session& session = session_;
    Moderation& moderation = moderation_;
    add({.key = "queue.exportEvidence",
         .icon = "file-text",
         .menu = Menu::Export,
         .group = 4,
         .shortcut = ImGuiKey_E,
         .enabled = hasRun(),
         .run = [&] { exportEvidence(session, moderation); }});
    add({.key = "queue.exportAllEvidence", .icon = "files", .menu = Menu::Export, .group = 4, .run = [&] {
           exportAllEvidence(session, moderation);
         }});
    for (const auto& [key, format] :
         {std::pair("queue.exportCsv", QueueFormat::Csv), std::pair("queue.exportJson", QueueFormat::JsonArray)}) {
      add({.key = key,
           .icon = "download",
           .menu = Menu::Export,
           .group = 4,
           .run = [&session, &moderation, key, format] { exportQueue(session, moderation, key, format); }});
    }
  }

 private:
  /// Unless it says otherwise, a command needs an audit.
  void add(Command command) const {
    command.workspace = WorkspaceId::Audit;
    if (!command.enabled) command.enabled = [&moderation = moderation_] { return moderation.desk() != nullptr; };
    session_.commands.push_back(std::move(command));
  }

  std::function<bool()> hasRun() const {
    return
        [&moderation = moderation_] { return moderation.selected() != nullptr && !moderation.selected()->key.empty(); };
  }

  Session& session_;
  Moderation& moderation_;
};

}  // namespace

void addAuditCommands(Session& session, Moderation& moderation) {
  const AuditCommands commands(session, moderation);
  commands.addOpening();
  commands.addMoving();
  commands.addDeciding();
  commands.addExports();
}

}  // namespace courselab::gui
