#pragma once

#include <string_view>
#include <vector>

#include "core/random/locate.hpp"

namespace courselab {

struct PastedValue {
  WrittenValue written;
  std::uint32_t line = 0;
};

/// The draws in a JSON array, a column, or text copied from the console of Chrome, Firefox, Safari or Node.js, without
/// the indexes, call sites and times around them. Throws an Error with the line when the list has a gap, or a number
/// that cannot be a draw.
std::vector<PastedValue> readPastedValues(std::string_view text);

/// Whether a file that begins so is such a list, and not a table of scores, whose numbers go far over 1.
bool looksLikePastedValues(std::string_view start);

}  // namespace courselab
