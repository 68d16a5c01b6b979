#pragma once

#include <string_view>

namespace courselab {

/// Which character a file uses before a number's fraction.
enum class DecimalMark { Unknown, Point, Comma };

/// What one number shows of its file's mark: "12,5" a comma, "1,234.5" a point, "1,234" nothing.
DecimalMark markShownBy(std::string_view text);

/// A finite number that is not negative, as a person or a spreadsheet writes it. `mark` settles only what the text
/// leaves open. A unit may follow. Throws an Error that quotes the text.
double parseWrittenNumber(std::string_view text, DecimalMark mark, std::string_view unit = {});

}  // namespace courselab
