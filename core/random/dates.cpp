#include "core/random/dates.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "core/text/error.hpp"
#include "core/text/scanner.hpp"

namespace courselab {
namespace {

using namespace std::chrono_literals;

struct WrittenDate {
  Seed digits = 0;
  std::chrono::milliseconds time{};
  std::chrono::milliseconds precision = 24h;
  std::optional<std::chrono::minutes> zone;
};

class DateReader {
 public:
  explicit DateReader(std::string_view text) : text_(text), folded_(foldText(text)), scanner_(folded_) {}

  WrittenDate read() {
    WrittenDate date{.digits = readDigits()};
    skipWeekday();
    scanner_.skipAny(" ,_");
    if (!scanner_.atEnd()) readTime(date);
    if (!scanner_.atEnd()) throw unreadable();
    return date;
  }

 private:
  struct Part {
    unsigned value = 0;
    std::size_t digits = 0;  // none for a month's name
  };

  Error unreadable() const { return Error("date.unreadable", excerpt(text_)); }

  Part readNumber() {
    const std::string_view digits = scanner_.digits();
    Part part{.digits = digits.size()};
    if (std::from_chars(digits.data(), digits.data() + digits.size(), part.value).ec != std::errc()) throw unreadable();
    return part;
  }

  Part readPart() {
    static constexpr std::array months = {"jan", "feb", "mar", "apr", "may", "jun",
                                          "jul", "aug", "sep", "oct", "nov", "dec"};
    scanner_.skipAny(" -/.,");
    const auto* month = std::ranges::find_if(months, [&](const char* name) { return scanner_.take(name); });
    if (month != months.end()) {
      scanner_.letters();
      return {.value = static_cast<unsigned>(month - months.begin()) + 1};
    }
    const Part part = readNumber();
    scanner_.takeAny({"年", "月", "日", "st", "nd", "rd", "th"});
    return part;
  }

  void skipWeekday() {
    scanner_.skipAny(" ");
    if (scanner_.takeAny({"mon", "tue", "wed", "thu", "fri", "sat", "sun"})) scanner_.letters();
    if (scanner_.take("(")) scanner_.skipPast(')');
  }

  Seed readDigits() {
    skipWeekday();
    const Part first = readPart();
    if (first.digits == 8) return first.value;
    const Part second = readPart();
    const Part third = readPart();
    if (first.digits == 4) return compose(first.value, second.value, third.value);
    if (third.digits != 4) throw Error("date.shortYear", excerpt(text_));
    if (first.digits == 0) return compose(third.value, first.value, second.value);
    if (second.digits == 0 || first.value > 12) return compose(third.value, second.value, first.value);
    if (second.value > 12 || first.value == second.value) return compose(third.value, first.value, second.value);
    throw Error("date.ambiguous", excerpt(text_));
  }

  Seed compose(unsigned year, unsigned month, unsigned day) const {
    if (month > 99 || day > 99) throw unreadable();
    return (year * 10000) + (month * 100) + day;
  }

  void readTime(WrittenDate& date) {
    scanner_.take("t");
    bool morning = scanner_.take("午前");
    bool afternoon = scanner_.take("午後");
    scanner_.skipAny(" ");
    const Part first = readNumber();
    unsigned hour = first.value;
    unsigned minute = 0;
    unsigned second = 0;
    date.precision = 1s;
    if (first.digits == 6) {
      hour = first.value / 10000, minute = first.value / 100 % 100, second = first.value % 100;
    } else {
      if (!scanner_.takeAny({":", "時"})) throw unreadable();
      minute = readNumber().value;
      if (scanner_.takeAny({":", "分"}) && scanner_.atDigit()) {
        second = readNumber().value;
      } else {
        date.precision = 1min;
      }
    }
    if (scanner_.takeAny({".", ","})) {
      int scale = 1000;
      for (const char digit : scanner_.digits()) date.time += 1ms * (digit - '0') * (scale /= 10);
      date.precision = 0ms;
    }
    scanner_.take("秒");
    scanner_.skipAny(" ");
    morning = morning || scanner_.take("am");
    afternoon = afternoon || scanner_.take("pm");
    if (hour > (morning || afternoon ? 12U : 24U) || minute > 59 || second > 60) throw unreadable();
    if (morning || afternoon) hour = (hour % 12) + (afternoon ? 12 : 0);
    date.time += (1h * hour) + (1min * minute) + (1s * second);
    readZone(date);
  }

  void readZone(WrittenDate& date) {
    scanner_.skipAny(" ");
    if (scanner_.takeAny({"z", "utc", "gmt"})) date.zone = 0min;
    if (scanner_.take("jst")) date.zone = 9h;
    const bool west = scanner_.take("-");
    if (west || scanner_.take("+")) {
      const Part first = readNumber();
      const unsigned hours = first.digits == 4 ? first.value / 100 : first.value;
      unsigned minutes = first.digits == 4 ? first.value % 100 : 0;
      if (scanner_.take(":")) minutes = readNumber().value;
      if (hours > 23 || minutes > 59) throw unreadable();
      date.zone = ((1h * hours) + (1min * minutes)) * (west ? -1 : 1);
    }
    scanner_.skipAny(" ");
    // JavaScript's Date.toString ends in the zone's name.
    if (date.zone && scanner_.take("(")) scanner_.skipPast(')');
  }

  std::string_view text_;
  std::string folded_;
  Scanner scanner_;
};

Day calendarDay(Seed digits, std::string_view text) {
  const auto day = dayOf(digits);
  if (!day) throw Error("date.notInCalendar", excerpt(text));
  return *day;
}

Instant instantOf(const WrittenDate& date, std::string_view text, const SeedRule& rule) {
  return calendarDay(date.digits, text) + date.time - date.zone.value_or(1min * rule.utcOffsetMinutes);
}

}  // namespace

Seed parseDateDigits(std::string_view text, const SeedRule& rule) {
  const WrittenDate date = DateReader(text).read();
  return date.zone && dayOf(date.digits) ? rule.seedAt(instantOf(date, text, rule)) : date.digits;
}

Seed parseDate(std::string_view text, const SeedRule& rule) {
  const std::string word = foldText(text);
  if (word == "today" || word == "今日") return rule.today();
  if (word == "tomorrow" || word == "明日") return seedAfter(rule.today(), 1);
  if (word == "yesterday" || word == "昨日") return seedAfter(rule.today(), -1);
  return seedOf(calendarDay(parseDateDigits(text, rule), text));
}

Seed parseSeed(std::string_view text, const SeedRule& rule) {
  const std::string folded = foldText(text);
  const bool hex = folded.starts_with("0x");
  const char* const end = folded.data() + folded.size();
  Seed seed = 0;
  const auto [stop, error] = std::from_chars(folded.data() + (hex ? 2 : 0), end, seed, hex ? 16 : 10);
  if (stop == end && error == std::errc::result_out_of_range) throw Error("date.seedTooLarge", excerpt(text));
  return stop == end && error == std::errc() && (hex || folded.size() != 8) ? seed : parseDate(text, rule);
}

WrittenInstant parseInstant(std::string_view text, const SeedRule& rule) {
  const WrittenDate date = DateReader(text).read();
  return {instantOf(date, text, rule), date.precision};
}

}  // namespace courselab
