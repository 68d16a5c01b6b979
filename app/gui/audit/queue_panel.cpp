#include "app/gui/audit/panels.hpp"
#include "app/gui/replay/run_inspector.hpp"
#include "app/gui/widgets/tables.hpp"

namespace courselab::gui {
namespace {

/// A drop-down of the values that occur, each with its number of runs. `allKey` names the choice of no filter.
template <class Value>
void drawFilter(std::string_view allKey, std::optional<Value>& current, float width, auto labelOf, auto choices) {
  ImGui::SetNextItemWidth(px(width));
  const bool open = ImGui::BeginCombo(fmt::format("###{}", allKey).c_str(),
                                      (current ? labelOf(*current) : tr(allKey)).c_str(), ImGuiComboFlags_HeightLarge);
  if (!open) return landmark(allKey);
  if (listItem("queue.noFilter", tr(allKey), !current)) current.reset();
  for (const auto& [value, id, count] : choices()) {
    if (count > 0 && listItem(fmt::format("filter/{}", id), labelOf(value), current == value, fmt::to_string(count)))
      current = value;
  }
  ImGui::EndCombo();
}

/// Every value of an enumeration with its name and its count.
template <class Value>
auto countedChoices(std::span<const std::size_t> counts, std::string_view (*nameOf)(Value)) {
  return [=] {
    std::vector<std::tuple<Value, std::string_view, std::size_t>> choices;
    choices.reserve(counts.size());
    for (std::size_t i = 0; i < counts.size(); ++i)
      choices.emplace_back(static_cast<Value>(i), nameOf(static_cast<Value>(i)), counts[i]);
    return choices;
  };
}

void drawFilters(Moderation& moderation) {
  const AuditSummary& summary = moderation.audit().summary;
  QueueQuery& query = moderation.query;
  drawFilter("queue.allDays", query.day, 124, seedText, [&] {
    // Forged seeds can make a day of every run.
    return moderation.days() | std::views::take(2000) |
           std::views::transform([](const auto& day) { return std::tuple(day.first, day.first, day.second); });
  });
  sameLineIfFits(px(132));
  drawFilter(
      "queue.allVerdicts", query.verdict, 132, [](Verdict verdict) { return tr(verdictTitle(verdict)); },
      countedChoices(summary.verdicts, verdictName));
  sameLineIfFits(px(220));
  drawFilter(
      "queue.allFindings", query.finding, 220, [](FindingCode code) { return tr(codeTitle(code)); },
      countedChoices(summary.findings, codeName));
  sameLineIfFits(px(160));
  if (moderation.takeFocus(Focus::Search)) ImGui::SetKeyboardFocusHere();
  textField("queue.search", query.search, px(160));
  const std::string count = tr("queue.count", moderation.rows().size(), summary.runs);
  sameLineIfFits(textWidth(count));
  alignRight(textWidth(count));
  ImGui::AlignTextToFramePadding();
  dimText(count);
}

void drawQueueRow(const AuditEntry& entry, Decision decision) {
  const bool readable = !entry.key.empty();
  verdictCell(entry);
  ImGui::TableNextColumn();
  decisionCell(decision);
  ImGui::TableNextColumn();
  wordsCell(tr(entry.label()), palette().dim);
  ImGui::TableNextColumn();
  wordsCell(entry.name);
  ImGui::TableNextColumn();
  if (readable) wordsCell(seedText(entry.seed), palette().dim);
  for (const double number : {entry.distance, entry.elapsed}) {
    ImGui::TableNextColumn();
    if (readable) numberText(number < 1e6 ? fmt::format("{:.1f}", number) : fmt::format("{:.2g}", number));
  }
  ImGui::TableNextColumn();
  findingsCell(entry);
}

}  // namespace

void verdictCell(const AuditEntry& entry) {
  const Tone tone = verdictTone(entry.verdict());
  wordsCell(withIcon(toneIcon(tone), tr(verdictTitle(entry.verdict()))), toneColour(tone));
}

void decisionCell(Decision decision) {
  if (decision == Decision::Undecided) return;
  const char* iconName = std::array{"", "check", "trash-2", "pause"}[static_cast<std::size_t>(decision)];
  wordsCell(withIcon(iconName, tr(decisionTitle(decision))), palette().accent);
}

void wordsCell(std::string_view words, ImU32 colour) {
  fittedText(words, ImGui::GetContentRegionAvail().x, colour);
}

void findingsCell(const AuditEntry& entry) {
  std::string titles;
  for (const Finding& finding : entry.findings)
    titles.append(titles.empty() ? "" : " · ").append(tr(codeTitle(finding.code)));
  wordsCell(titles, entry.verdict() == Verdict::Unverified ? palette().dim : 0);
}

void drawQueue(Session& session, Moderation& moderation) {
  drawFilters(moderation);
  constexpr ImGuiTableColumnFlags largestFirst = ImGuiTableColumnFlags_PreferSortDescending;
  // A wide pane has room for long names and ids.
  const float spare = std::clamp((ImGui::GetContentRegionAvail().x / px(1)) - 860, 0.0F, 500.0F);
  // In the order of QueueColumn.
  if (!beginTable("queue",
                  {{"queue.verdict", 100, false, ImGuiTableColumnFlags_DefaultSort},
                   {"queue.decision", 92},
                   {"queue.id", 56 + (0.1F * spare)},
                   {"queue.name", 100 + (0.2F * spare)},
                   {"evidence.day", 82, false, largestFirst},
                   {"queue.metres", 70, true, largestFirst},
                   {"queue.seconds", 78, true, largestFirst},
                   {"queue.findings"}},
                  ImGuiTableFlags_Sortable)) {
    return;
  }
  if (const ImGuiTableSortSpecs* sorting = ImGui::TableGetSortSpecs(); sorting != nullptr && sorting->SpecsCount > 0) {
    moderation.query.column = static_cast<QueueColumn>(sorting->Specs->ColumnIndex);
    moderation.query.descending = sorting->Specs->SortDirection == ImGuiSortDirection_Descending;
  }
  const QueueRows& rows = moderation.rows();
  const auto clicked = tableRows("queue", rows.size(), moderation.selectedRow(), [&](std::size_t row) {
    const AuditEntry& entry = moderation.audit().entries[rows[row]];
    drawQueueRow(entry, moderation.decisionOn(entry));
  });
  ImGui::EndTable();
  if (clicked) session.later([&moderation, entry = rows[*clicked]] { moderation.select(entry); });
}

}  // namespace courselab::gui
