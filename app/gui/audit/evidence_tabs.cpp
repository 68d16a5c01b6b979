#include "app/gui/audit/panels.hpp"
#include "app/gui/widgets/tables.hpp"

namespace courselab::gui {
namespace {

/// The first are in the order of ChartKind.
constexpr auto evidenceTabKeys =
    std::to_array<std::string_view>({"chart.claim", "chart.frameLengths", "chart.oddFrames", "chart.windows",
                                     "chart.offsets", "queue.topTen", "queue.player", "chart.board"});
constexpr std::size_t topTenTab = chartKindCount;
constexpr std::size_t playerTab = chartKindCount + 1;

void drawRunChart(Session& session, Moderation& moderation) {
  const Evidence* evidence = moderation.evidence();
  if (evidence == nullptr) return;
  const auto kind = static_cast<ChartKind>(moderation.tab);
  if (const auto& chart = evidence->chart(kind)) {
    if (const auto frame = drawChart(*chart, "queue.clickForFrame"))
      session.later([&moderation, frame] { moderation.replay(frame); });
  } else if (!evidence->judgement.outcome) {
    paragraph(tr("queue.notReplayed"), palette().dim);
  } else {
    paragraph(tr(kind == ChartKind::OddFrames ? "queue.noOddFrames"
                 : kind == ChartKind::Windows ? "queue.noWindows"
                                              : "queue.noOffsets"),
              palette().dim);
  }
}

/// Draws these entries as the rows of the open table, and ends it. A click selects one.
void drawEntryRows(Session& session, Moderation& moderation, const char* id, const QueueRows& rows,
                   const std::function<void(std::size_t, const AuditEntry&)>& drawRow) {
  const AuditEntry* selected = moderation.selected();
  const auto found = selected == nullptr ? rows.end() : std::ranges::find(rows, selected->index);
  const auto current = found == rows.end() ? std::nullopt : std::optional<std::size_t>(found - rows.begin());
  const auto clicked = tableRows(id, rows.size(), current,
                                 [&](std::size_t row) { drawRow(row, moderation.audit().entries[rows[row]]); });
  ImGui::EndTable();
  if (clicked) session.later([&moderation, entry = rows[*clicked]] { moderation.select(entry); });
}

void drawBoard(Session& session, Moderation& moderation, const char* titleKey, const QueueRows& rows, float width) {
  const bool visible = ImGui::BeginChild(titleKey, {width, 0});
  if (visible &&
      beginTable(titleKey,
                 {{"queue.rank", 22, true}, {titleKey}, {"queue.metres", 76, true}, {"queue.verdict", 104}})) {
    drawEntryRows(session, moderation, titleKey, rows, [&](std::size_t row, const AuditEntry& entry) {
      const ImU32 ink = moderation.desk()->review()->stands(entry.index) ? palette().text : palette().dim;
      numberText(fmt::to_string(row + 1), ink);
      ImGui::TableNextColumn();
      wordsCell(entry.name.empty() ? tr(entry.label()) : entry.name, ink);
      ImGui::TableNextColumn();
      numberText(fmt::format("{:.6g}", std::round(entry.distance)), ink);
      ImGui::TableNextColumn();
      const Decision decision = moderation.decisionOn(entry);
      if (decision == Decision::Undecided) verdictCell(entry);
      decisionCell(decision);
    });
  }
  ImGui::EndChild();
}

void drawTopTens(Session& session, Moderation& moderation) {
  const TopTens* tops = moderation.tops();
  if (tops == nullptr) return;
  paragraph(tr("queue.topTenCaption", seedText(moderation.dayInFocus())), palette().dim, Face::Small);
  const float width = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2;
  drawBoard(session, moderation, "queue.before", tops->before, width);
  ImGui::SameLine();
  drawBoard(session, moderation, "queue.after", tops->after, width);
}

void drawPlayerRuns(Session& session, Moderation& moderation) {
  const QueueRows* rows = moderation.playerRuns();
  if (rows == nullptr || moderation.selected() == nullptr) return;
  paragraph(rows->empty() ? tr("queue.noName") : tr("queue.playerCaption", moderation.selected()->name, rows->size()),
            palette().dim, Face::Small);
  if (rows->empty() || !beginTable("player", {{"evidence.day", 88},
                                              {"queue.metres", 84, true},
                                              {"queue.verdict", 104},
                                              {"queue.decision", 92},
                                              {"queue.findings"}}))
    return;
  drawEntryRows(session, moderation, "player", *rows, [&](std::size_t, const AuditEntry& entry) {
    wordsCell(seedText(entry.seed));
    ImGui::TableNextColumn();
    numberText(fmt::format("{:.6g}", std::round(entry.distance)));
    ImGui::TableNextColumn();
    verdictCell(entry);
    ImGui::TableNextColumn();
    decisionCell(moderation.decisionOn(entry));
    ImGui::TableNextColumn();
    findingsCell(entry);
  });
}

}  // namespace

void drawEvidenceTabs(Session& session, Moderation& moderation) {
  tabs(evidenceTabKeys, moderation.tab);
  if (moderation.tab < chartKindCount) {
    drawRunChart(session, moderation);
  } else if (moderation.tab == topTenTab) {
    drawTopTens(session, moderation);
  } else if (moderation.tab == playerTab) {
    drawPlayerRuns(session, moderation);
  } else if (const Chart* chart = moderation.scatter()) {
    if (const auto entry = drawChart(*chart, "queue.clickForRun"))
      session.later([&moderation, entry] { moderation.select(*entry); });
  }
}

}  // namespace courselab::gui
