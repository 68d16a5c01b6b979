#include "core/text/markup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace courselab {
namespace {

char withoutControl(char c) {
  return static_cast<unsigned char>(c) < 0x20 || c == 0x7F ? ' ' : c;
}

}  // namespace

std::string htmlText(std::string_view text) {
  std::string safe;
  for (const char c : text) {
    if (std::string_view("&<>\"'").contains(c)) {
      safe += fmt::format("&#{};", static_cast<int>(c));
    } else {
      safe += withoutControl(c);
    }
  }
  return safe;
}

std::string markdownText(std::string_view text) {
  std::string safe;
  for (const char c : text) {
    if (std::string_view("\\`*_[]<>|&~#!$:@").contains(c)) safe += '\\';
    safe += withoutControl(c);
  }
  return safe;
}

bool looksLikeFormula(std::string_view cell) {
  const std::string_view start = cell.substr(std::min(cell.find_first_not_of(' '), cell.size()));
  return std::ranges::any_of(std::array{"=", "+", "-", "@", "\t", "\r", "\n", "＝", "＋", "－", "＠"},
                             [&](const char* sign) { return start.starts_with(sign); });
}

std::string csvRow(std::span<const std::string> cells) {
  std::string row;
  for (const std::string& cell : cells) {
    if (&cell != cells.data()) row += ',';
    const bool formula = looksLikeFormula(cell);
    if (!formula && cell.find_first_of("\",;\t\r\n ") == std::string::npos) {
      row += cell;
      continue;
    }
    row += formula ? "\"'" : "\"";
    for (const char c : cell) row.append(c == '"' ? 2 : 1, c);
    row += '"';
  }
  return row + "\r\n";
}

}  // namespace courselab
