#pragma once

#include <bit>

#include "core/solve/tick_set.hpp"

namespace courselab {

struct TickRun {
  Tick first = 0;
  Tick count = 0;

  Tick middle() const { return first + (count / 2); }
};

/// Gathers ticks in any order to find the most that are consecutive.
class TickRuns {
 public:
  bool empty() const { return runs_.empty(); }

  void add(Tick base, Lanes lanes) {
    while (lanes != 0) {
      const int first = std::countr_zero(lanes);
      const int count = std::countr_one(lanes >> first);
      runs_.push_back({base + first, count});
      lanes &= ~lanesBelow(first + count);
    }
  }

  /// The later of equals.
  TickRun longest() {
    std::ranges::sort(runs_, {}, &TickRun::first);
    TickRun longest;
    for (TickRun joined; const TickRun& run : runs_) {
      if (run.first > joined.first + joined.count) joined = run;
      joined.count = std::max(joined.count, run.first + run.count - joined.first);
      if (joined.count >= longest.count) longest = joined;
    }
    return longest;
  }

 private:
  std::vector<TickRun> runs_;
};

}  // namespace courselab
