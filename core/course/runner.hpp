#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace courselab {

enum class Ending : std::uint8_t { Open, Crash, Fall, Finish };

constexpr std::string_view endingName(Ending ending) {
  return std::array<std::string_view, 4>{"open", "crash", "fall", "finish"}[static_cast<std::size_t>(ending)];
}

/// The player's whole state between two frames. `y` is the height of the feet.
struct Runner {
  double x = 0;
  double y = 0;
  double vy = 0;
  /// Air jumps used since last on the ground.
  int air = 0;
  bool grounded = true;
  Ending ending = Ending::Open;

  bool ended() const { return ending != Ending::Open; }
  bool operator==(const Runner&) const = default;
};

}  // namespace courselab
