#pragma once

#include <cstdint>
#include <vector>

namespace courselab {

inline constexpr std::size_t maxFrames = 5'000'000;

/// Where the game saw the runner after a frame.
struct Check {
  std::uint32_t frame = 0;
  double x = 0;
  double y = 0;
  bool operator==(const Check&) const = default;
};

struct Recording {
  /// Uncapped lengths in ms, finite and not negative.
  std::vector<double> frames;
  /// Rising frame numbers.
  std::vector<std::uint32_t> presses;
  std::vector<Check> checks;
  bool operator==(const Recording&) const = default;
};

}  // namespace courselab
