#pragma once

#include "core/audit/audit_entry.hpp"

namespace courselab {

/// `{id, verdict, findings, …}`, as `courselab audit --json` prints it.
Json entryJson(const AuditEntry& entry, Language language = Language::English);

/// The headings of `entryCells`. A file with these columns can be audited again.
std::vector<std::string> entryHeadings();
std::vector<std::string> entryCells(const AuditEntry& entry, Language language = Language::English);

/// "2027-01-03 00:04:05 UTC+9": in the zone whose midnight changes the course, so that it can be set against a day.
std::string zonedText(Instant instant, const SeedRule& zone);

/// Without it, Excel reads a CSV file in the system's encoding.
inline constexpr std::string_view csvStart = "\xEF\xBB\xBF";

}  // namespace courselab
