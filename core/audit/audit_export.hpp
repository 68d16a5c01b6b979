#pragma once

#include "core/audit/audit_entry.hpp"

namespace courselab {

/// `{id, verdict, findings, …}`, as `courselab audit --json` prints it.
Json entryJson(const AuditEntry& entry, Language language = Language::English);

/// The headings of `entryCells`. A file with these columns can be audited again.
std::vector<std::string> entryHeadings();
std::vector<std::string> entryCells(const AuditEntry& entry, Language language = Language::English);

/// Without it, Excel reads a CSV file in the system's encoding.
inline constexpr std::string_view csvStart = "\xEF\xBB\xBF";

}  // namespace courselab
