#pragma once

#include <algorithm>
#include <bit>
#include <vector>

#include "core/solve/pace.hpp"

namespace courselab {

/// Up to 64 consecutive ticks, one a bit.
using Lanes = std::uint64_t;
inline constexpr Tick laneCount = 64;

/// The lanes before `count`, which may be negative or over 64.
constexpr Lanes lanesBelow(Tick count) {
  return count >= laneCount ? ~Lanes{0} : (Lanes{1} << std::max(count, 0)) - 1;
}

struct TickRun {
  Tick first = 0;
  Tick count = 0;

  Tick last() const { return first + count - 1; }
  Tick middle() const { return first + (count / 2); }
};

class TickSet {
 public:
  explicit TickSet(Tick last) : words_(static_cast<std::size_t>(last / laneCount) + 3) {}

  bool contains(Tick tick) const { return ((words_[wordOf(tick)] >> (tick % laneCount)) & 1) != 0; }

  /// The 64 ticks from `first` on.
  Lanes lanesAt(Tick first) const {
    const std::size_t word = wordOf(first);
    const auto shift = static_cast<unsigned>(first) % laneCount;
    return (words_[word] >> shift) | (words_[word + 1] << 1 << (laneCount - 1 - shift));
  }

  /// From the first to the last member within these ticks.
  TickRun span(Tick first, Tick last) const {
    TickRun run;
    for (; first <= last; first += laneCount) {
      const Lanes members = lanesAt(first) & lanesBelow(last + 1 - first);
      if (members == 0) continue;
      if (run.count == 0) run.first = first + std::countr_zero(members);
      run.count = first + std::bit_width(members) - run.first;
    }
    return run;
  }

  void assign(Tick first, Tick last, bool member) {
    for (Tick base = first - (first % laneCount); base <= last; base += laneCount) {
      const Lanes range = lanesBelow(last + 1 - base) & ~lanesBelow(first - base);
      Lanes& word = words_[wordOf(base)];
      word = member ? word | range : word & ~range;
    }
  }

 private:
  static std::size_t wordOf(Tick tick) { return static_cast<std::size_t>(tick) / laneCount; }

  std::vector<Lanes> words_;
};

}  // namespace courselab
