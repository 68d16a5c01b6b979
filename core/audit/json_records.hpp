#pragma once

#include <cstddef>
#include <string>

namespace courselab {

/// The extent of the next record in a piece of a file.
struct RecordSpan {
  std::size_t begin = 0;
  std::size_t end = 0;
  /// Line breaks between the start of the search and `begin`, and within the record.
  std::size_t linesBefore = 0;
  std::size_t linesInside = 0;
  /// False when the text ended first.
  bool complete = false;
};

/// The next object from `from` on, in JSON Lines, an array or a run of objects, however it is laid out. It parses
/// nothing, and a broken object ends where the next one begins, so that one bad record costs no other. Stray text is
/// a record too, up to the end of its line or, in a list, its comma. A comment or a code fence gives an empty span.
RecordSpan nextJsonRecord(const std::string& text, std::size_t from, bool inList);

}  // namespace courselab
