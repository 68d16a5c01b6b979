#pragma once

#include <bit>
#include <span>

#include "core/solve/tick_set.hpp"

namespace courselab {

/// Gathers ticks in any order to find the most that are consecutive.
class TickRuns {
 public:
  void add(TickRun run) {
    if (run.count > 0) runs_.push_back(run);
  }

  void add(Tick base, Lanes lanes) {
    while (lanes != 0) {
      const int first = std::countr_zero(lanes);
      const int count = std::countr_one(lanes >> first);
      runs_.push_back({base + first, count});
      lanes &= ~lanesBelow(first + count);
    }
  }

  /// In order, with those that touch made one.
  std::span<const TickRun> joined() {
    std::ranges::sort(runs_, {}, &TickRun::first);
    std::size_t count = 0;
    for (const TickRun run : runs_) {
      if (count == 0 || run.first > runs_[count - 1].last() + 1) runs_[count++] = run;
      TickRun& latest = runs_[count - 1];
      latest.count = std::max(latest.count, run.last() + 1 - latest.first);
    }
    runs_.resize(count);
    return runs_;
  }

  /// The later of equals.
  TickRun longest() {
    TickRun longest;
    for (const TickRun& run : joined()) {
      if (run.count >= longest.count) longest = run;
    }
    return longest;
  }

 private:
  std::vector<TickRun> runs_;
};

}  // namespace courselab
