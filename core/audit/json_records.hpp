#pragma once

#include <string>

#include "core/audit/record_span.hpp"

namespace courselab {

/// The next object from `from` on, in JSON Lines, an array or a run of objects, however it is laid out. It parses
/// nothing, and a broken object ends where the next one begins, so that one bad record costs no other. Stray text is
/// a record too, up to the end of its line or, in a list, its comma. A comment or a code fence gives an empty span.
RecordSpan nextJsonRecord(const std::string& text, std::size_t from, bool inList);

}  // namespace courselab
