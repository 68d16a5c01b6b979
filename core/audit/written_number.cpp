#include "core/audit/written_number.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>

#include "core/text/error.hpp"
#include "core/text/scanner.hpp"

namespace courselab {
namespace {

std::optional<double> plainNumber(std::string_view text) {
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

/// The text without its thousands separators and with a point, or nothing when its groups are not of three digits.
std::optional<std::string> withPoint(std::string_view text, DecimalMark mark) {
  const bool comma = mark == DecimalMark::Comma;
  Scanner scanner(text);
  std::string plain(scanner.take("-") ? "-" : "");
  scanner.take("+");
  plain += scanner.digits();
  while (scanner.takeAny({comma ? "." : ",", " ", "\u00A0", "'", "’"})) {
    const std::string_view group = scanner.digits();
    if (group.size() != 3) return std::nullopt;
    plain += group;
  }
  if (scanner.take(comma ? "," : ".")) plain += '.';
  return plain.append(scanner.rest());
}

}  // namespace

DecimalMark markShownBy(std::string_view text) {
  const std::size_t last = text.find_last_of(".,");
  if (last == std::string_view::npos) return DecimalMark::Unknown;
  const DecimalMark itself = text[last] == ',' ? DecimalMark::Comma : DecimalMark::Point;
  const DecimalMark other = text[last] == ',' ? DecimalMark::Point : DecimalMark::Comma;
  if (const std::size_t first = text.find_first_of(".,"); first != last)
    return text[first] == text[last] ? other : itself;
  const bool couldGroup =
      Scanner(text.substr(last + 1)).digits().size() == 3 && last >= 1 && last <= 3 && text[0] != '0';
  return couldGroup ? DecimalMark::Unknown : itself;
}

double parseWrittenNumber(std::string_view text, DecimalMark mark, std::string_view unit) {
  std::optional<double> value = mark == DecimalMark::Comma ? std::nullopt : plainNumber(text);
  if (!value) {
    std::string folded = foldText(text);
    if (folded.ends_with(unit)) folded = foldText(folded.substr(0, folded.size() - unit.size()));
    if (const DecimalMark shown = markShownBy(folded); shown != DecimalMark::Unknown) mark = shown;
    if (mark == DecimalMark::Unknown && folded.contains(',')) throw Error("run.ambiguousNumber", excerpt(text));
    value = withPoint(folded, mark).and_then(plainNumber);
  }
  if (!value || !std::isfinite(*value)) throw Error("run.notNumber", excerpt(text));
  if (*value < 0) throw Error("run.negative", excerpt(text));
  return *value + 0.0;
}

}  // namespace courselab
