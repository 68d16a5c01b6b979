#pragma once

#include <span>
#include <string>
#include <string_view>

// A user's text inside other formats, where it stays text.

namespace courselab {

/// For an element's content or a quoted attribute, in HTML or SVG. Control characters become spaces.
std::string htmlText(std::string_view text);

/// For one line of Markdown, a table's cell included.
std::string markdownText(std::string_view text);

bool looksLikeFormula(std::string_view cell);

/// One row with its line break. A cell that a spreadsheet would take for a formula gets an apostrophe in front.
std::string csvRow(std::span<const std::string> cells);

}  // namespace courselab
