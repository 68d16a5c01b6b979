#pragma once

#include <initializer_list>

#include "core/random/mulberry32.hpp"

namespace courselab {

/// Random choices that come out the same everywhere, which the standard distributions do not promise.
class Dice {
 public:
  Dice(std::uint32_t seed, std::uint64_t stream)
      : start_(mulberrySteps(stateAfter(mulberrySteps(seed + 1).output, stream)).output) {}

  double between(double low, double high) { return low + ((high - low) * drawValue(start_, drawn_++)); }
  bool chance(double probability) { return between(0, 1) < probability; }
  std::size_t below(std::size_t count) { return static_cast<std::size_t>(between(0, static_cast<double>(count))); }

  template <class Value>
  Value oneOf(std::initializer_list<Value> values) {
    return values.begin()[below(values.size())];
  }

  /// Close to normal, out to six deviations.
  double normal(double deviation) {
    double sum = -6;
    for (int i = 0; i < 12; ++i) sum += between(0, 1);
    return sum * deviation;
  }

 private:
  std::uint32_t start_;
  std::uint64_t drawn_ = 0;
};

}  // namespace courselab
