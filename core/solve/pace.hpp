#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <vector>

#include "core/course/game.hpp"

namespace courselab {

/// The moment after that many frames. A press in frame `t` takes off from tick `t`.
using Tick = std::int32_t;

inline constexpr double defaultHz = 60;
inline constexpr double lowestHz = 1;
inline constexpr double highestHz = 1000;

/// Where the runner is after each frame at one frame rate. No press changes it, so all days of a game share it.
class Pace {
 public:
  /// Throws an Error when the game has its own physics, or the rate or the number of frames passes its limit.
  Pace(const Game& game, double hz);

  double hz() const { return hz_; }
  double frameMs() const { return 1000 / hz_; }
  double dt() const { return dt_; }
  /// The first tick at or past the finish line.
  Tick finish() const { return static_cast<Tick>(places_.size()) - 1; }
  double x(Tick tick) const { return places_[static_cast<std::size_t>(tick)]; }

  /// The first tick whose x is `past`, or one after the finish.
  Tick firstTick(auto past) const {
    return static_cast<Tick>(std::ranges::partition_point(places_, std::not_fn(past)) - places_.begin());
  }

 private:
  double hz_;
  double dt_;
  std::vector<double> places_;
};

}  // namespace courselab
