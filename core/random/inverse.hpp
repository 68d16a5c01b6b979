#pragma once

#include <cstdint>
#include <vector>

#include "core/random/mulberry32.hpp"

namespace courselab {

/// The `y` with `odd × y = 1` in 32 bits. Each of Newton's steps doubles the bits that are right.
constexpr std::uint32_t inverseOfOdd(std::uint32_t odd) {
  std::uint32_t inverse = (3 * odd) ^ 2;
  for (int step = 0; step < 3; ++step) inverse *= 2 - (odd * inverse);
  return inverse;
}

/// The index of the draw that uses `state`, on the stream that begins at `start`. Every state is on every stream.
constexpr std::uint32_t drawIndexOf(std::uint32_t start, std::uint32_t state) {
  return ((state - start) * inverseOfOdd(mulberryIncrement)) - 1;
}

/// Every state `s` whose draw has this output, rising. mulberry32 is not one to one: there may be none, or several.
std::vector<std::uint32_t> statesGiving(std::uint32_t output);

/// Outputs from `low` to `high`, both included.
struct OutputRange {
  std::uint32_t low = 0;
  std::uint32_t high = 0;

  bool contains(std::uint32_t output) const { return output - low <= high - low; }
  double size() const { return static_cast<double>(high - low) + 1; }
};

/// Appends each state whose output is in the range, out of the `count` from `first` on. `count` is a multiple of 1024.
void sweepStates(OutputRange range, std::uint32_t first, std::uint32_t count, std::vector<std::uint32_t>& states);

}  // namespace courselab
