#include "core/audit/audit_entry.hpp"

namespace courselab {

std::vector<Message> AuditSummary::notes() const {
  std::vector<Message> notes;
  if (rulesProbablyWrong()) notes.emplace_back("audit.rulesProbablyWrong", failedOnWord, replayedOnWord);
  if (unnamedRules > 0) notes.emplace_back("audit.unnamedRules", unnamedRules);
  if (usedStandIn) notes.emplace_back("audit.usedStandIn");
  if (usedOwnPhysics) notes.emplace_back("audit.usedOwnPhysics");
  return notes;
}

}  // namespace courselab
