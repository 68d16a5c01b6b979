#pragma once

#include <vector>

#include "core/course/speed_curve.hpp"

namespace courselab {

/// The least game time in which any run can cover a distance, whatever its frame lengths. It errs early, by
/// hundredths of a second on the stand-in, so that beating it is proof.
class ArrivalTimes {
 public:
  ArrivalTimes(const SpeedCurve& curve, double maxDistance, double dtCap);

  /// Past the finish, the last speed is taken to go on.
  double earliest(double distance) const;

  /// The inverse of `earliest`.
  double farthest(double seconds) const;

 private:
  double cellLength_;
  /// When each cell begins, and the last one ends.
  std::vector<double> times_;
};

}  // namespace courselab
