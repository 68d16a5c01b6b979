#include "core/course/arrival_times.hpp"

#include <algorithm>
#include <cmath>

namespace courselab {

ArrivalTimes::ArrivalTimes(const SpeedCurve& curve, double maxDistance, double dtCap)
    : cellLength_(std::max(maxDistance / 20'000, 0.25)) {
  const auto cells = static_cast<std::size_t>(std::ceil(maxDistance / cellLength_));
  std::vector<double> fastest(cells);
  for (std::size_t cell = 0; cell < cells; ++cell) {
    const double from = static_cast<double>(cell) * cellLength_;
    const double speed = curve.highest(from, from + cellLength_);
    // A frame keeps the speed that it began with, which on a falling curve beats the curve itself.
    const double carried = std::min(std::ceil(speed * dtCap / cellLength_), static_cast<double>(cells - cell - 1));
    for (double& each : std::span(fastest).subspan(cell, static_cast<std::size_t>(carried) + 1)) {
      each = std::max(each, speed);
    }
  }
  times_.reserve(cells + 1);
  times_.push_back(0);
  for (const double speed : fastest) times_.push_back(times_.back() + (cellLength_ / speed));
}

double ArrivalTimes::earliest(double distance) const {
  const double place = std::max(0.0, distance) / cellLength_;
  const auto cell = static_cast<std::size_t>(std::min(place, static_cast<double>(times_.size() - 2)));
  return times_[cell] + ((place - static_cast<double>(cell)) * (times_[cell + 1] - times_[cell]));
}

double ArrivalTimes::farthest(double seconds) const {
  if (seconds <= 0) return 0;
  const auto cell = std::upper_bound(times_.begin(), times_.end() - 1, seconds) - 1;
  return (static_cast<double>(cell - times_.begin()) + ((seconds - cell[0]) / (cell[1] - cell[0]))) * cellLength_;
}

}  // namespace courselab
