#include "core/audit/synthetic/scorecard.hpp"

namespace courselab {

std::vector<ScoreRow> scoreAudit(const SyntheticBoard& board, const Audit& audit) {
  std::vector<ScoreRow> rows;
  for (const CheatFacts& kind : cheatFacts()) rows.push_back({kind.name});
  for (const AuditEntry& entry : audit.entries) {
    const auto kind = static_cast<std::size_t>(board.cheatAt(entry.index));
    const std::optional<FindingCode> expected = cheatFacts()[kind].finding;
    if (expected && verdictOf(*expected) == Verdict::Suspicious && entry.distance <= longRunMetres) continue;
    ScoreRow& row = rows[kind];
    ++row.runs;
    row.caught += expected && hasFinding(entry.findings, *expected) ? 1 : 0;
    row.suspicious += entry.verdict() == Verdict::Suspicious ? 1 : 0;
    row.rejected += entry.verdict() <= Verdict::Rejected ? 1 : 0;
  }
  return rows;
}

}  // namespace courselab
