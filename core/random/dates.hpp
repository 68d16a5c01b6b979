#pragma once

#include <string_view>

#include "core/random/seed.hpp"

namespace courselab {

// Dates as people and spreadsheets spell them: 2027-01-03, 20270103, 2027/1/3, 2027年1月3日, 3 Jan 2027, 25.10.2026,
// in full-width digits too. A time may follow, and a zone after that. 01/02/2027 could be two days and is refused.
// Every function throws an Error that quotes the text and names the cause.

/// The digits YYYYMMDD of a date, not checked against the calendar. A time with a zone moves it to the rule's zone.
Seed parseDateDigits(std::string_view text, const SeedRule& rule);

/// A calendar date, or `today`, `tomorrow` or `yesterday`.
Seed parseDate(std::string_view text, const SeedRule& rule);

/// A date, or a raw seed: any 32-bit number in hex (0x…), or in decimal unless it has eight digits. Eight digits are
/// always a date, so that a mistyped one is caught.
Seed parseSeed(std::string_view text, const SeedRule& rule);

struct WrittenInstant {
  Instant instant;
  /// How much later the true moment may be: a minute when seconds were left out, a day when the time was.
  std::chrono::milliseconds precision;
};

/// Without a zone the time is in the rule's zone.
WrittenInstant parseInstant(std::string_view text, const SeedRule& rule);

}  // namespace courselab
