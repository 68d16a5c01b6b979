#include "core/course/speed_curve.hpp"

#include <algorithm>
#include <limits>

namespace courselab {

SpeedCurve::SpeedCurve(std::span<const SpeedPoint> points, SpeedFunction own) : own_(std::move(own)) {
  for (const SpeedPoint& point : points) {
    if (!pieces_.empty()) {
      Piece& previous = pieces_.back();
      previous.to = point.distance;
      previous.slope = (point.speed - previous.speed) / (point.distance - previous.from);
    }
    pieces_.push_back({.from = point.distance, .to = std::numeric_limits<double>::infinity(), .speed = point.speed});
  }
}

const SpeedCurve::Piece& SpeedCurve::pieceAt(double x) const {
  return *std::ranges::upper_bound(pieces_.begin(), pieces_.end() - 1, x, {}, &Piece::to);
}

double SpeedCurve::highest(double from, double to) const {
  double speed = std::max(at(from), at(to));
  if (own_) return speed;
  for (const Piece* piece = &pieceAt(from); piece->to < to;) speed = std::max(speed, (++piece)->speed);
  return speed;
}

}  // namespace courselab
