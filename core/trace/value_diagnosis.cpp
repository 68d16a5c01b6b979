#include "core/trace/value_diagnosis.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <ranges>

#include "core/random/inverse.hpp"
#include "core/random/locate.hpp"
#include "core/trace/generator_slips.hpp"

namespace courselab {
namespace {

constexpr std::size_t longestWindow = 32;
/// A fit must be this many bits better than the best that chance would find among all that was tried.
constexpr double marginBits = 9;

double bitsPerValue(double tolerance) {
  return std::min(32.0, -std::log2(2 * tolerance));
}

bool isWholeOutput(double value) {
  return std::fmod(value, 0x1p-32) == 0;
}

/// The numbers that a date becomes when its parts are joined unpadded, or as another locale writes them.
std::vector<Seed> misspeltSeeds(Seed date) {
  constexpr Seed buddhistEra = 543;
  std::vector<Seed> seeds = {date + (buddhistEra * 10000)};
  for (const char* spelling : {"{0}{1}{2}", "{1}{2}{0}", "{2}{1}{0}", "{1}{2:02}{0}", "{2}{1:02}{0}"}) {
    seeds.push_back(std::stoul(fmt::format(fmt::runtime(spelling), date / 10000, date / 100 % 100, date % 100)));
  }
  std::erase(seeds, date);
  return seeds;
}

class ValueDiagnoser {
 public:
  ValueDiagnoser(const StrayValues& stray, const ExpectedStream& expected)
      : stray_(stray),
        expected_(expected),
        at_(stray.at),
        window_(stray.values.subspan(at_, std::min(longestWindow, stray.values.size() - at_))) {}

  Diagnosis diagnose() const {
    using Step = std::optional<Diagnosis> (ValueDiagnoser::*)() const;
    for (const Step step : {&ValueDiagnoser::otherStart, &ValueDiagnoser::badSeed, &ValueDiagnoser::elsewhereInStream,
                            &ValueDiagnoser::slips, &ValueDiagnoser::foreignValue, &ValueDiagnoser::unknownStart,
                            &ValueDiagnoser::otherGenerator}) {
      if (auto found = (this->*step)()) return *found;
    }
    const bool tooFine = exact() && std::ranges::none_of(window_, isWholeOutput) && expected_.start;
    return {Cause::Unknown, Message("trace.value.unknown", at_, window_.front(), expectedAt(at_)),
            tooFine ? Message("trace.fix.tooFine") : Message("trace.fix.unknown")};
  }

 private:
  bool exact() const { return stray_.tolerance < 0x1p-34; }
  bool near(double a, double b) const { return std::abs(a - b) <= stray_.tolerance; }

  /// How many values of the window, from `skip` on, a guess gives before it first fails.
  std::size_t matched(auto&& guess, std::size_t skip = 0) const {
    std::size_t count = 0;
    while (skip + count < window_.size() && near(window_[skip + count], guess(count))) ++count;
    return count;
  }

  /// One value is not enough when more follow: a slip in a constant can give a neighbouring seed's first value.
  bool convinces(std::size_t count, double guesses) const {
    return count >= std::min(window_.size(), 2UZ) && beatsChance(count, guesses);
  }

  bool beatsChance(std::size_t count, double guesses) const {
    return count * bitsPerValue(stray_.tolerance) >= std::log2(guesses) + marginBits;
  }

  bool follows(std::uint32_t start, std::uint64_t index, double guesses) const {
    return convinces(matched([&](std::size_t i) { return drawValue(start, index + i); }), guesses);
  }

  double expectedAt(std::size_t index) const {
    if (index < expected_.values.size()) return expected_.values[index];
    return expected_.start ? drawValue(*expected_.start, index) : NAN;
  }

  std::optional<std::uint32_t> mask() const {
    return expected_.start && expected_.seed ? std::optional(*expected_.start ^ *expected_.seed) : std::nullopt;
  }

  Diagnosis wrongDay(Seed day) const {
    if (at_ > 0) {
      return {Cause::NotReseeded, Message("trace.value.reseededForDay", at_, seedText(day)),
              Message("trace.fix.midRun")};
    }
    const bool neighbour = day == seedAfter(*expected_.day, -1) || day == seedAfter(*expected_.day, 1);
    return {Cause::WrongDay, Message("trace.value.wrongDay", seedText(day), seedText(*expected_.day)),
            neighbour ? Message("trace.fix.zone") : Message("trace.fix.date")};
  }

  Diagnosis missingXor() const {
    return {Cause::MissingXor, Message("trace.value.missingXor", *mask()), Message("trace.fix.xor", *mask())};
  }

  std::vector<Seed> nearDays() const {
    const Seed day = *expected_.day;
    // The last is what `getMonth()` gives when nothing is added to it.
    return {seedAfter(day, -1), seedAfter(day, 1), day - 100};
  }

  /// The first draws of a generator that was started from something else.
  std::optional<Diagnosis> otherStart() const {
    if (expected_.ofDay) {
      for (const Seed day : nearDays()) {
        const std::vector values = expected_.ofDay(day);
        if (convinces(matched([&](std::size_t i) { return i < values.size() ? values[i] : NAN; }), 3))
          return wrongDay(day);
      }
    }
    if (!mask()) return std::nullopt;
    const Seed seed = *expected_.seed;
    for (const std::uint32_t start : {seed, seed + *mask(), seed | *mask(), seed & *mask()}) {
      if (start != expected_.start && at_ == 0 && follows(start, 0, 4)) return missingXor();
    }
    if (expected_.day != seed) return std::nullopt;
    const std::vector near = nearDays();
    for (const std::span<const Seed> days : {std::span(near), centurySeeds()}) {
      for (const Seed day : days) {
        if (day != seed && follows(day ^ *mask(), 0, days.size())) return wrongDay(day);
        if (at_ > 0 || *mask() == 0 || !follows(day, 0, days.size())) continue;
        Diagnosis both = missingXor();
        both.what = Message("trace.value.also", both.what, wrongDay(day).what);
        return both;
      }
    }
    return std::nullopt;
  }

  /// The first draws from a seed that was meant to be the day's.
  std::optional<Diagnosis> badSeed() const {
    if (at_ > 0 || !mask() || expected_.day != expected_.seed || !dayOf(*expected_.day)) return std::nullopt;
    const Seed day = *expected_.day;
    const std::vector seeds = misspeltSeeds(day);
    if (follows(*mask(), 0, seeds.size() + 1)) {
      return {{Cause::WrongDay, Message("trace.value.zeroSeed", day), Message("trace.fix.seedType")}};
    }
    for (const Seed seed : seeds) {
      if (!follows(seed ^ *mask(), 0, seeds.size() + 1)) continue;
      return {{Cause::WrongDay, Message("trace.value.misspeltSeed", seed, day), Message("trace.fix.spelling")}};
    }
    return std::nullopt;
  }

  /// The right stream at the wrong index.
  std::optional<Diagnosis> elsewhereInStream() const {
    constexpr std::size_t farthest = 4'000'000;
    const std::size_t limit = expected_.start ? at_ + farthest : expected_.values.size();
    for (std::size_t index = 0; index < limit; ++index) {
      // An index near the start, or near the right one, is one of few and so needs less evidence.
      const auto guesses = [&] { return 4.0 * (1 + std::min(index, std::max(index, at_) - std::min(index, at_))); };
      const std::size_t count = matched([&](std::size_t i) { return expectedAt(index + i); });
      if (count == 0 || (!exact() && count < std::min(window_.size(), 4UZ)) || !beatsChance(count, guesses())) continue;
      if (!convinces(count, guesses()) && index > at_ + longestWindow) continue;
      return movedTo(index, count);
    }
    return std::nullopt;
  }

  std::optional<Diagnosis> movedTo(std::size_t index, std::size_t count) const {
    const bool comesBack = index > at_ && index - at_ < window_.size() &&
                           std::ranges::any_of(window_, [&](double value) { return near(value, expectedAt(at_)); });
    if (comesBack && count < window_.size()) {
      return {{Cause::ReorderedDraws, Message("trace.value.swapped", at_, index), Message("trace.fix.reordered")}};
    }
    if (at_ == 0) {
      return {{Cause::NotReseeded,
               stray_.attempt > 0 ? Message("trace.value.goesOn", index) : Message("trace.value.beginsLate", index),
               Message("trace.fix.reseed")}};
    }
    if (index == 0) return {{Cause::NotReseeded, Message("trace.value.startsOver", at_), Message("trace.fix.midRun")}};
    if (index < at_) return std::nullopt;
    return {{Cause::ExtraDraw, Message("trace.value.stolen", at_, index - at_), Message("trace.fix.extra")}};
  }

  /// mulberry32 copied with a slip, from the right start or from one of the usual wrong ones.
  std::optional<Diagnosis> slips() const {
    if (!expected_.start) return std::nullopt;
    std::vector starts = {*expected_.start};
    if (mask()) starts.push_back(*expected_.seed);
    if (mask() && expected_.day == expected_.seed) {
      for (const Seed day : nearDays()) starts.push_back(day ^ *mask());
    }
    const GeneratorSlips* best = nullptr;
    std::size_t most = 0;
    for (const std::uint32_t start : starts) {
      for (const GeneratorSlips& each : allGeneratorSlips()) {
        const std::size_t count = matched([&](std::size_t i) { return each.drawValue(start, at_ + i); });
        if (count > most) std::tie(most, best) = std::pair(count, &each);
      }
    }
    if (best == nullptr || !convinces(most, starts.size() * allGeneratorSlips().size())) return std::nullopt;
    return {{Cause::WrongGenerator, Message("trace.value.slips", best->description()), Message("trace.fix.generator")}};
  }

  /// One value with more than 32 bits, after which the stream goes on as if it had not been drawn.
  std::optional<Diagnosis> foreignValue() const {
    const std::size_t count = matched([&](std::size_t i) { return expectedAt(at_ + i); }, 1);
    if (!exact() || !expected_.start || count == 0 || isWholeOutput(window_[0]) || decimalsOf(window_[0]) < 13)
      return {};
    return {{Cause::Unseeded, Message("trace.value.foreign", at_, window_[0]), Message("trace.fix.unseeded")}};
  }

  /// Faultless mulberry32, from a start that the day does not explain.
  std::optional<Diagnosis> unknownStart() const {
    const auto start = expected_.start ? startGiving(window_, stray_.tolerance) : std::nullopt;
    if (!start) return std::nullopt;
    if (at_ > 0 || stray_.attempt > 0) {
      if (drawIndexOf(*expected_.start, *start) < at_) return std::nullopt;
      return {{Cause::NotReseeded, Message("trace.value.reseeded", at_, *start), Message("trace.fix.midRun")}};
    }
    if (mask()) {
      const auto within = [&](std::uint32_t from) { return drawIndexOf(from, *start) < locateDraws; };
      if (within(*expected_.seed)) return missingXor();
      for (const Seed day : expected_.day == expected_.seed ? nearDays() : std::vector<Seed>()) {
        if (within(day ^ *mask())) return wrongDay(day);
      }
    }
    return {{Cause::Unknown, Message("trace.value.otherStart", *start, *expected_.start), Message("trace.fix.start")}};
  }

  /// Values of 32 bits that no state of mulberry32 gives in a row.
  std::optional<Diagnosis> otherGenerator() const {
    constexpr int enough = 4;
    const auto around = std::views::iota(at_ - std::min(at_, longestWindow), at_ + (2 * longestWindow));
    const auto strangers = std::ranges::count_if(window_, [&](double value) {
      const bool typedByHand = std::fmod(value, 0x1p-20) == 0;
      return !typedByHand &&
             std::ranges::none_of(around, [&](std::size_t index) { return expectedAt(index) == value; });
    });
    if (!expected_.start || !exact() || strangers < enough || !std::ranges::all_of(window_, isWholeOutput)) return {};
    if (startGiving(window_, stray_.tolerance)) return std::nullopt;
    return {{Cause::WrongGenerator, Message("trace.value.otherGenerator", at_), Message("trace.fix.generator")}};
  }

  const StrayValues& stray_;
  const ExpectedStream& expected_;
  std::size_t at_;
  std::span<const double> window_;
};

}  // namespace

Diagnosis diagnoseValues(const StrayValues& stray, const ExpectedStream& expected) {
  return ValueDiagnoser(stray, expected).diagnose();
}

std::optional<std::uint32_t> startGiving(std::span<const double> values, double tolerance) {
  // Fewer than six digits would need a search of all states, which is too slow to be part of a diff.
  constexpr double roughest = 1.1e-6;
  const auto needed = static_cast<std::size_t>(std::ceil((32 + marginBits) / bitsPerValue(tolerance)));
  if (tolerance > roughest || values.size() < needed) return std::nullopt;
  std::vector<WrittenValue> written;
  for (const double value : values.first(needed)) {
    if (std::isnan(value) || value < 0 || value > 1) return std::nullopt;
    written.push_back({value, tolerance});
  }
  Progress progress;
  const std::vector states = statesGiving(written, progress);
  return states.empty() ? std::nullopt : std::optional(states.front() - mulberryIncrement);
}

}  // namespace courselab
