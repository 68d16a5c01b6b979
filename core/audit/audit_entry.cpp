#include "core/audit/audit_entry.hpp"

namespace courselab {

std::vector<Message> AuditSummary::notes() const {
  std::vector<Message> notes;
  if (recordingsOnWord.mostFailed()) {
    notes.emplace_back("audit.rulesProbablyWrong", recordingsOnWord.failed, recordingsOnWord.judged);
  } else if (rulesProbablyWrong()) {
    notes.emplace_back("audit.rulesProbablyTooStrict", scoresOnWord.failed, scoresOnWord.judged);
  }
  if (unnamedRules > 0) notes.emplace_back("audit.unnamedRules", unnamedRules);
  if (unknownRules() > 0) notes.emplace_back("audit.unknownRules", unknownRules());
  if (usedStandIn) notes.emplace_back("audit.usedStandIn");
  if (usedOwnPhysics) notes.emplace_back("audit.usedOwnPhysics");
  return notes;
}

}  // namespace courselab
