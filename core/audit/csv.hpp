#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/audit/record_span.hpp"

namespace courselab {

/// The row that starts at `from`, with its line break, as RFC 4180 has it. Lines may end in CR, LF or both.
/// Its cells go to `cells` unless that is null. A quote that is never closed counts as text, and so costs one row.
RecordSpan nextCsvRow(std::string_view text, std::size_t from, char separator, std::vector<std::string>* cells);

}  // namespace courselab
