#pragma once

#include "core/audit/evidence/evidence.hpp"

namespace courselab {

/// A page that needs no other file and runs no script. `decisions` are lines about what moderators did, oldest first.
std::string evidencePage(const Evidence& evidence, const AuditSummary& summary, Language language,
                         std::span<const Message> decisions = {});

/// A name for that page that is safe on any disk. It holds the id if that is short and plain.
std::string evidenceFileName(const AuditEntry& entry);

/// Writes a page for each rejected or suspicious run into a folder, which it makes if need be. Returns their number.
std::size_t writeEvidencePages(const Audit& audit, const Path& folder, Language language, Progress& progress,
                               const std::function<std::vector<Message>(const AuditEntry&)>& decisionsOn = {});

}  // namespace courselab
