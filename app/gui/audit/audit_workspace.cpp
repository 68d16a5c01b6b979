#include "app/gui/audit/audit_commands.hpp"
#include "app/gui/audit/panels.hpp"
#include "app/gui/widgets/panes.hpp"

namespace courselab::gui {
namespace {

class AuditWorkspace : public Workspace {
 public:
  explicit AuditWorkspace(Session& session) : session_(session), moderation_(session) {
    session.routes.open[FileKind::Leaderboard] = [this](const std::vector<Path>& files) { moderation_.open({files}); };
    addAuditCommands(session, moderation_);
  }

  void update() override { moderation_.update(); }

  void drawToolbar() override {
    commandButton(session_, "queue.open", Look::Quiet);
    if (moderation_.desk() == nullptr) return;
    for (const char* key :
         {"queue.again", "queue.undo", "queue.removeRejected", "queue.exportAllEvidence", "queue.exportCsv"}) {
      ImGui::SameLine(0, px(2));
      commandIcon(session_, key);
    }
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    const Path& database = moderation_.desk()->database();
    dimText(withIcon("database", pathText(database.filename())));
    tooltip(tr("queue.databaseHint", pathText(database)));
  }

  void draw() override {
    if (moderation_.desk() == nullptr) return pane("empty", [this] { drawEmpty(); });
    const auto queue = [this] {
      drawNotes();
      drawQueue(session_, moderation_);
    };
    const auto queueOverEvidence = [&] {
      splitTopAndBottom(
          "evidence", session_.settings.split("audit", 0.46F), [&] { pane("queue", queue); },
          [this] { pane("evidence", [this] { drawEvidenceTabs(session_, moderation_); }); });
    };
    splitSideBySide("inspector", session_.settings.split("auditInspector", 380), queueOverEvidence,
                    [this] { pane("inspector", [this] { drawEntryInspector(session_, moderation_); }); });
  }

 private:
  void drawEmpty() {
    if (moderation_.opening()) return emptyState("hourglass", "queue.auditing", "queue.auditingBody");
    emptyState("shield-check", "queue.emptyTitle", "queue.emptyBody");
    for (const char* key : {"queue.sample", "queue.open"}) {
      const Command& command = session_.command(key);
      if (centredButton(key, command.icon, command.key == "queue.sample" ? Look::Primary : Look::Normal))
        session_.run(command);
    }
  }

  /// What the moderator must know before trusting the verdicts, with the remedy.
  void drawNotes() {
    const AuditSummary& summary = moderation_.audit().summary;
    if (summary.rulesProbablyWrong()) {
      callout(Tone::Bad, tr(summary.notes().front()));
      commandButton(session_, "queue.takeBack", Look::Primary);
    } else if (summary.unnamedRules > 0) {
      // The real game's scores were never played under the stand-in, so it is not the button to press by habit.
      const bool standIn = session_.editor.game()->isStandIn();
      callout(Tone::Warning, tr(standIn ? "queue.unnamedUnderStandIn" : "queue.unnamedRules", summary.unnamedRules));
      commandButton(session_, "queue.vouch", standIn ? Look::Normal : Look::Primary);
    } else if (summary.unknownRules() > 0) {
      commandButton(session_, "queue.addRules");
      ImGui::SameLine();
      ImGui::AlignTextToFramePadding();
      wordsCell(tr("queue.unknownRules", summary.unknownRules()), palette().warning);
    }
    if (summary.usedStandIn) paragraph(tr("audit.usedStandIn"), palette().dim, Face::Small);
    if (summary.usedOwnPhysics) paragraph(tr("audit.usedOwnPhysics"), palette().dim, Face::Small);
  }

  Session& session_;
  Moderation moderation_;
};

}  // namespace

std::unique_ptr<Workspace> makeAuditWorkspace(Session& session) {
  return std::make_unique<AuditWorkspace>(session);
}

}  // namespace courselab::gui
