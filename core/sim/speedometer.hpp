#pragma once

#include <limits>

#include "core/course/speed_curve.hpp"

namespace courselab {

/// The speed of a runner who only moves forward. The curve must outlive it.
class Speedometer {
 public:
  explicit Speedometer(const SpeedCurve& curve) : curve_(&curve) {}

  double at(double x) { return curve_->isOwn() ? curve_->at(x) : pieceAt(x).at(x); }

  const SpeedCurve::Piece& pieceAt(double x) {
    if (!(x < piece_.to)) [[unlikely]]
      piece_ = curve_->pieceAt(x);
    return piece_;
  }

 private:
  const SpeedCurve* curve_;
  SpeedCurve::Piece piece_{.to = -std::numeric_limits<double>::infinity()};
};

}  // namespace courselab
