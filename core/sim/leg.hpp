#pragma once

#include <array>
#include <span>

#include "core/course/speed_curve.hpp"

namespace courselab {

/// The time that frames took, summed in their order.
struct Clocks {
  /// Of the capped frames.
  double gameSeconds = 0;
  double wallMs = 0;

  void add(double ms, double dt) {
    gameSeconds += dt;
    wallMs += ms;
  }
};

/// A few frames in a row, with what no press can change: how long each lasts and where it leaves the runner.
struct Leg {
  static constexpr std::size_t maxSize = 128;

  std::size_t size = 0;
  alignas(64) std::array<double, maxSize> dt{};
  /// Before each frame, and after the last.
  alignas(64) std::array<double, maxSize + 1> x{};
  Clocks before;
  Clocks after;

  /// Becomes the next leg: one or more of the first of these frames. `piece` is the one where this leg ends.
  void moveOn(std::span<const double> frames, const SpeedCurve::Piece& piece, const Physics& physics);

  /// After these, the leg's first frames.
  Clocks clocksAfter(std::span<const double> frames) const {
    Clocks clocks = before;
    for (std::size_t i = 0; i < frames.size(); ++i) clocks.add(frames[i], dt[i]);
    return clocks;
  }
};

}  // namespace courselab
