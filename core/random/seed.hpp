#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

namespace courselab {

/// A date as the integer YYYYMMDD, or any other 32-bit number for experiments.
using Seed = std::uint32_t;
using Day = std::chrono::sys_days;
using Instant = std::chrono::sys_time<std::chrono::milliseconds>;

/// How a moment becomes a seed, and a seed the generator's start. The host's time zone plays no part.
struct SeedRule {
  int utcOffsetMinutes = 0;
  std::uint32_t xorMask = 0;

  std::uint32_t start(Seed seed) const { return seed ^ xorMask; }
  Seed seedAt(Instant instant) const;
  Seed today() const;
  Instant beginning(Day day) const { return day - std::chrono::minutes(utcOffsetMinutes); }

  bool operator==(const SeedRule&) const = default;
};

Instant now();
Seed seedOf(Day day);

/// Nothing unless the seed is eight digits that make a calendar date.
std::optional<Day> dayOf(Seed seed);

/// The date `days` later, kept within the years 1000 to 9999. A seed that is no date is counted on.
Seed seedAfter(Seed seed, int days);

/// "2027-01-03", or the plain number when the seed is no date.
std::string seedText(Seed seed);

/// "2027-01-02T15:04:05.000Z"
std::string instantText(Instant instant);

}  // namespace courselab
