#include "app/gui/audit/panels.hpp"
#include "app/gui/replay/run_inspector.hpp"
#include "app/gui/widgets/tables.hpp"

namespace courselab::gui {
namespace {

void drawDecisionControls(Session& session, Moderation& moderation) {
  if (moderation.takeFocus(Focus::Note)) ImGui::SetKeyboardFocusHere();
  textField("queue.noteField", moderation.note, ImGui::GetContentRegionAvail().x);
  commandButton(session, "queue.keep");
  for (const char* key : {"queue.remove", "queue.hold"}) {
    sameLineIfFits(buttonWidth(key, session.command(key).icon));
    commandButton(session, key);
  }
  sameLineIfFits(ImGui::GetFrameHeight());
  commandIcon(session, "queue.undecide");
  for (const Message& line : moderation.history() | std::views::reverse | std::views::take(5))
    paragraph(tr(line), palette().dim, Face::Small);
}

void drawFinding(Session& session, Moderation& moderation, const AuditEntry& entry, const Finding& finding) {
  callout(verdictTone(verdictOf(finding.code)),
          fmt::format("{}\n{}", tr(codeTitle(finding.code)), tr(finding.message)));
  ImGui::PushID(&finding);
  const auto tab = chartFor(finding).transform([](ChartKind kind) { return static_cast<std::size_t>(kind); });
  const bool offersChart = tab && tab != moderation.tab;
  if (offersChart && button("queue.showChart", "chart-scatter", Look::Quiet)) moderation.tab = *tab;
  if (finding.frame) {
    const std::string label = withIcon("circle-play", tr("queue.atFrame", *finding.frame));
    if (offersChart) sameLineIfFits(textWidth(label) + px(16));
    if (labelledButton("queue.atFrame", label, Look::Quiet))
      session.later([&moderation, frame = finding.frame] { moderation.replay(frame); });
  }
  if (finding.code == FindingCode::CopiedInputs && button("queue.selectOriginal", "user", Look::Quiet)) {
    session.later(
        [&moderation, original = *entry.original] { moderation.select(static_cast<std::uint32_t>(original)); });
  }
  ImGui::PopID();
}

}  // namespace

void drawEntryInspector(Session& session, Moderation& moderation) {
  const AuditEntry* entry = moderation.selected();
  if (entry == nullptr) return paragraph(tr("queue.nothingSelected"), palette().dim);
  fittedText(entry->name.empty() ? tr(entry->label()) : entry->name, ImGui::GetContentRegionAvail().x, 0, Face::Title);
  badge(verdictTone(entry->verdict()), tr(verdictTitle(entry->verdict())));
  paragraph(tr(verdictMeaning(entry->verdict())), palette().dim);
  if (entry->place.refused) paragraph(tr("queue.refused"), palette().dim);
  if (!entry->key.empty()) drawDecisionControls(session, moderation);
  for (const Finding& finding : entry->findings) drawFinding(session, moderation, *entry, finding);

  const Evidence* evidence = moderation.evidence();
  if (evidence == nullptr || entry->key.empty()) return;
  {
    const Properties rows("facts", 92);
    for (const auto& [key, value] : evidence->facts()) rows.words(key, tr(value));
  }
  commandButton(session, "queue.replay");
  sameLineIfFits(buttonWidth("queue.exportEvidence", "file-text"));
  commandButton(session, "queue.exportEvidence");
}

}  // namespace courselab::gui
