#include "core/random/seed.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace courselab {

namespace chrono = std::chrono;

Seed SeedRule::seedAt(Instant instant) const {
  return seedOf(chrono::floor<chrono::days>(instant + chrono::minutes(utcOffsetMinutes)));
}

Seed SeedRule::today() const {
  return seedAt(now());
}

Instant now() {
  return chrono::floor<chrono::milliseconds>(chrono::system_clock::now());
}

Seed seedOf(Day day) {
  const chrono::year_month_day date(day);
  return (static_cast<Seed>(static_cast<int>(date.year())) * 10000) + (static_cast<unsigned>(date.month()) * 100) +
         static_cast<unsigned>(date.day());
}

std::optional<Day> dayOf(Seed seed) {
  if (seed < 1000'00'00 || seed > 9999'12'31) return std::nullopt;
  const auto date =
      chrono::year(static_cast<int>(seed / 10000)) / chrono::month(seed / 100 % 100) / chrono::day(seed % 100);
  return date.ok() ? std::optional(Day(date)) : std::nullopt;
}

Seed seedAfter(Seed seed, int days) {
  const auto day = dayOf(seed);
  if (!day) return seed + static_cast<Seed>(days);
  return seedOf(std::clamp<Day>(*day + chrono::days(days), chrono::year(1000) / 1 / 1, chrono::year(9999) / 12 / 31));
}

std::string seedText(Seed seed) {
  if (!dayOf(seed)) return fmt::to_string(seed);
  return fmt::format("{}-{:02}-{:02}", seed / 10000, seed / 100 % 100, seed % 100);
}

std::string instantText(Instant instant) {
  const Day day = chrono::floor<chrono::days>(instant);
  const chrono::hh_mm_ss time(instant - day);
  return fmt::format("{}T{:02}:{:02}:{:02}.{:03}Z", seedText(seedOf(day)), time.hours().count(), time.minutes().count(),
                     time.seconds().count(), time.subseconds().count());
}

}  // namespace courselab
