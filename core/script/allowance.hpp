#pragma once

#include <quickjs/quickjs.h>

#include "core/script/script_source.hpp"

namespace courselab {

/// The time and memory of one JavaScript runtime. It owns every block that the runtime takes and frees them all at
/// once, so a runtime that was stopped halfway through anything never has to be unwound.
class Allowance {
 public:
  enum class Overrun { None, Time, Memory };

  Allowance() = default;
  Allowance(const Allowance&) = delete;
  Allowance& operator=(const Allowance&) = delete;
  ~Allowance();

  JSRuntime* newRuntime();

  /// Time counts only between these. Each start earns a little, so that a long run of quick frames never runs out
  /// and a run of slow ones does.
  void startClock();
  void stopClock();
  void refill() { timeLeft_ = maxScriptTime; }

  /// Looks at the clock. Once true it stays true.
  bool exhausted();
  Overrun overrun() const { return overrun_; }

 private:
  using Clock = std::chrono::steady_clock;

  struct alignas(std::max_align_t) Block {
    Block* previous = this;
    Block* next = this;
    std::size_t size = 0;
  };

  static void* resize(JSMallocState* state, void* memory, std::size_t size);
  bool grants(std::size_t inUse, std::size_t growth);

  Block ring_;
  Clock::duration timeLeft_ = maxScriptTime;
  Clock::time_point deadline_ = Clock::time_point::max();
  Overrun overrun_ = Overrun::None;
};

}  // namespace courselab
