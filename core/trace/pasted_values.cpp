#include "core/trace/pasted_values.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <ranges>

#include "core/script/script_source.hpp"
#include "core/text/scanner.hpp"

namespace courselab {
namespace {

/// Takes a terminal's colour code, or anything else that holds no number, and says whether it was an ellipsis.
bool skipDecoration(Scanner& text) {
  if (text.takeAny({"…", "..."})) return true;
  if (text.take("\x1B[")) {
    text.skipPast('m');
  } else {
    text.take(text.rest().substr(0, 1));
  }
  return false;
}

/// Letters, digits and the marks inside them, so that "game.js:12", "12:30:05.125" and "v1.5.2" are each one word.
std::string_view takeWord(Scanner& text, char decimalMark) {
  const std::string_view rest = text.rest();
  const auto digitAt = [&](std::size_t at) { return at < rest.size() && rest[at] >= '0' && rest[at] <= '9'; };
  const auto nameAt = [&](std::size_t at) { return at < rest.size() && rest[at] > 0 && isNameByte(rest[at]); };
  std::size_t length = 0;
  for (; length < rest.size(); ++length) {
    const char c = rest[length];
    const bool joins = c == '.' || c == '-' || (c == '+' && length > 0) || c == decimalMark;
    // In "3:0.25" the colon follows an index.
    const bool inTimeOrSite = c == ':' && digitAt(length + 1) && rest.substr(length + 2, 1) != ".";
    const bool inWord = nameAt(length) || (joins && nameAt(length + 1)) || (inTimeOrSite && length > 0);
    if (!inWord) break;
  }
  text.take(rest.substr(0, length));
  return rest.substr(0, length);
}

std::optional<WrittenValue> numberOf(std::string word) {
  std::ranges::replace(word, ',', '.');
  WrittenValue number;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number.value);
  if (error != std::errc() || end != word.data() + word.size() || !std::isfinite(number.value)) return std::nullopt;
  const std::size_t mark = std::min(word.find('e'), word.size());
  const double exponent = mark < word.size() ? std::strtod(word.c_str() + mark + 1, nullptr) : 0;
  const std::size_t point = std::min(word.find('.'), mark - 1);
  number.unit = std::pow(10.0, exponent - static_cast<double>(mark - point - 1));
  return number;
}

/// What a program or a spreadsheet writes where a value should have been. A console also prints `undefined` by itself.
bool standsForFailure(std::string_view word, std::string_view before, std::string_view after) {
  static constexpr std::array<std::string_view, 6> words = {"nan", "null", "na", "inf", "infinity", "-infinity"};
  const bool cellError = before == "#" && !word.empty() && after.find_first_of("!?/") != std::string_view::npos;
  return std::ranges::contains(words, word) || cellError || (word == "n" && after.starts_with("/a")) ||
         (word == "undefined" && (before.contains(',') || after.contains(',')));
}

class PasteReader {
 public:
  explicit PasteReader(char decimalMark) : decimalMark_(decimalMark) {}

  void readLine(std::string_view line, std::uint32_t number) {
    Row row = split(line, number);
    // An expanded array or a table has an index before each value, and repeats the preview above it.
    if (row.values.size() == 1 && row.index == static_cast<double>(indexed_.size())) {
      indexed_.push_back(row.values.front());
      return;
    }
    if (row.values.size() == 1 && row.index > static_cast<double>(indexed_.size()) && indexed_.size() > 1) {
      throw Error("trace.paste.gap", number);
    }
    if (!row.values.empty() && shortened_ && gapLine_ == 0) gapLine_ = number;
    plain_.append_range(row.values);
    shortened_ = shortened_ || (row.shortened && !plain_.empty());
    inOrder_ = inOrder_ && (row.values.empty() || indexed_.empty());
  }

  std::vector<PastedValue> finish() {
    const auto value = [](const PastedValue& each) { return each.written.value; };
    if (!indexed_.empty()) {
      if (plain_.empty() || (inOrder_ && value(plain_.front()) == value(indexed_.front()))) return std::move(indexed_);
      plain_.append_range(indexed_);
      std::ranges::stable_sort(plain_, {}, &PastedValue::line);
    }
    if (gapLine_ > 0) throw Error("trace.paste.gap", gapLine_);
    return std::move(plain_);
  }

 private:
  struct Row {
    std::vector<PastedValue> values;
    /// The whole number that the line begins with, or −1.
    double index = -1;
    bool shortened = false;
  };

  Row split(std::string_view line, std::uint32_t lineNumber) const {
    Row row;
    for (Scanner text(line); !text.atEnd();) {
      const std::string_view before = line.substr(0, line.size() - text.rest().size());
      const std::string_view word = takeWord(text, decimalMark_);
      if (word.empty() && skipDecoration(text)) row.shortened = true;
      const auto number = word.empty() ? std::nullopt : numberOf(std::string(word));
      if (standsForFailure(word, before, text.rest())) throw Error("trace.paste.notADraw", lineNumber, excerpt(word));
      if (!number) continue;
      const bool whole = word.find_first_of(".,e") == std::string_view::npos;
      if (whole && !standsForDraw(before, text.rest(), row)) {
        if (row.values.empty() && row.index < 0) row.index = number->value;
        continue;
      }
      if (std::abs(number->value) > 1) throw Error("trace.paste.notADraw", lineNumber, excerpt(word));
      if (row.shortened && !row.values.empty()) throw Error("trace.paste.gap", lineNumber);
      row.values.push_back({*number, lineNumber});
    }
    return row;
  }

  /// Whether a whole number stands where a value would. A rounded draw can be 0 or 1, but so can an index or a length.
  static bool standsForDraw(std::string_view before, std::string_view after, const Row& row) {
    const std::size_t left = before.find_last_not_of(" \t\r");
    const std::size_t right = after.find_first_not_of(" \t\r");
    const char previous = left == std::string_view::npos ? '\n' : before[left];
    const char following = right == std::string_view::npos ? '\n' : after[right];
    if (following == '\n' && (row.index >= 0) && row.values.empty())
      return before.find_first_of("abcdefghijklmnopqrstuvwxyz=") == std::string_view::npos;
    if (previous == '\n' && following != '\n') {
      // In a table's row, one value follows it.
      const bool onlyNumbers = after.find_first_not_of(" \t\r,.-]e0123456789") == std::string_view::npos;
      return following == ',' && onlyNumbers && (std::ranges::count(after, ',') > 1 || !after.contains('.'));
    }
    return std::string_view("[,;\n").contains(previous) && std::string_view("],;\n").contains(following);
  }

  char decimalMark_;
  std::vector<PastedValue> plain_;
  std::vector<PastedValue> indexed_;
  bool shortened_ = false;
  bool inOrder_ = true;
  std::uint32_t gapLine_ = 0;
};

}  // namespace

std::vector<PastedValue> readPastedValues(std::string_view text) {
  std::string folded = foldText(text);
  // Chrome copies an expanded array with each index, colon and value on a line of its own.
  for (std::size_t colon = 0; (colon = folded.find("\n:", colon)) != std::string::npos;) {
    folded[colon] = ' ';
    if (const std::size_t end = folded.find('\n', colon); end != std::string::npos) folded[end] = ' ';
  }
  auto line = static_cast<std::uint32_t>(std::ranges::count(text.substr(0, text.find_first_not_of(" \t\r\n")), '\n'));
  PasteReader reader(folded.contains("0.") || !folded.contains("0,") ? '.' : ',');
  for (const auto piece : std::views::split(folded, '\n')) reader.readLine(std::string_view(piece), ++line);
  std::vector<PastedValue> values = reader.finish();
  if (values.empty()) throw Error("trace.paste.empty");

  const auto isOutput = [](const PastedValue& each) { return std::fmod(each.written.value, 0x1p-32) == 0; };
  if (std::ranges::all_of(values, isOutput)) {
    for (PastedValue& each : values) each.written.unit = 0;
  }
  return values;
}

bool looksLikePastedValues(std::string_view start) {
  try {
    return !readPastedValues(start).empty() && start.contains("0.");
  } catch (const Error& error) {
    return error.message().key() == "trace.paste.gap";
  }
}

}  // namespace courselab
