#pragma once

#include <functional>
#include <span>
#include <vector>

#include "core/rules/rules.hpp"

namespace courselab {

using SpeedFunction = std::function<double(double x)>;

/// Speed against distance: straight pieces between the rules' points, or a script's own function.
class SpeedCurve {
 public:
  struct Piece {
    double from = 0;
    double to = 0;
    double speed = 0;
    double slope = 0;

    double at(double x) const { return speed + ((x - from) * slope); }
  };

  explicit SpeedCurve(std::span<const SpeedPoint> points, SpeedFunction own = {});

  double at(double x) const { return own_ ? own_(x) : pieceAt(x).at(x); }

  /// The highest speed from `from` to `to`. A script's function is only sampled at the two ends.
  double highest(double from, double to) const;

  bool isOwn() const { return static_cast<bool>(own_); }
  const Piece& pieceAt(double x) const;

 private:
  std::vector<Piece> pieces_;
  SpeedFunction own_;
};

}  // namespace courselab
