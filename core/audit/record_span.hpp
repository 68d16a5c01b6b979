#pragma once

#include <cstddef>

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

}  // namespace courselab
