#include "core/audit/csv.hpp"

#include <algorithm>
#include <optional>

namespace courselab {
namespace {

constexpr std::size_t maxQuotedBytes = 32 << 10;

bool endsCell(char c, char separator) {
  return c == separator || c == '\n' || c == '\r';
}

/// The quote that closes the cell opened at `open`; `text.size()` if it may yet come; nothing if the cell is broken.
std::optional<std::size_t> closingQuote(std::string_view text, std::size_t open, char separator) {
  const std::size_t limit = std::min(text.size(), open + maxQuotedBytes);
  for (std::size_t at = open + 1; at < limit; ++at) {
    if (text[at] != '"') continue;
    const std::size_t next = text.find_first_not_of(' ', at + 1);
    if (next == std::string_view::npos || endsCell(text[next], separator)) return at;
    if (text[++at] != '"') return std::nullopt;
  }
  return limit == text.size() ? std::optional(limit) : std::nullopt;
}

std::string unquoted(std::string_view inside) {
  std::string cell;
  for (std::size_t at = 0; at < inside.size(); at += inside[at] == '"' ? 2 : 1) cell += inside[at];
  return cell;
}

}  // namespace

RecordSpan nextCsvRow(std::string_view text, std::size_t from, char separator, std::vector<std::string>* cells) {
  RecordSpan row{.begin = from, .complete = true};
  if (cells != nullptr) cells->clear();
  std::size_t at = from;
  for (bool more = true; more; ++at) {
    while (at < text.size() && text[at] == ' ') ++at;
    const std::size_t start = at;
    const auto close = text.substr(at).starts_with('"') ? closingQuote(text, at, separator) : std::nullopt;
    if (close == text.size()) row.complete = false;
    const bool quoted = close && *close < text.size();
    if (quoted) {
      row.linesInside += std::ranges::count(text.substr(at, *close - at), '\n');
      at = *close;
    }
    while (at < text.size() && !endsCell(text[at], separator)) ++at;
    if (cells != nullptr) {
      const std::string_view bare = text.substr(start, at - start);
      cells->push_back(quoted ? unquoted(text.substr(start + 1, *close - start - 1))
                              : std::string(bare.substr(0, bare.find_last_not_of(' ') + 1)));
    }
    more = at < text.size() && text[at] == separator;
  }
  // A last CR may be half of a CR LF.
  if (at > text.size() || (at == text.size() && text.back() == '\r')) row.complete = false;
  if (at < text.size() && text.substr(at - 1, 2) == "\r\n") ++at;
  ++row.linesInside;
  row.end = std::min(at, text.size());
  return row;
}

}  // namespace courselab
