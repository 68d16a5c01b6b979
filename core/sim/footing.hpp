#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "core/course/course.hpp"

namespace courselab {

/// The boxes level with a runner who only moves forward. Most frames cost two comparisons.
class Footing {
 public:
  explicit Footing(const Course& course);

  /// Whether a runner who moves on to `x` is level with the same boxes.
  bool staysAt(double x) const { return !(nextStart_ < x + halfWidth_) && nextEnd_ > x - halfWidth_; }

  /// `staysAt` holds for all places ahead that are before this one. It is short by more than any rounding.
  double sameUntil() const { return std::min(nextStart_ - halfWidth_, nextEnd_ + halfWidth_) - 1e-6; }

  void moveTo(double x) {
    if (!staysAt(x)) [[unlikely]]
      update(x);
  }

  /// True when every box here is solid and bottomless, as the table's always are. Then `floor` says all there is.
  bool plain() const { return plain_; }

  /// The highest top of the bottomless solid boxes here, or −∞.
  double floor() const { return floor_; }

  /// The floor of a runner who reached `height` in this frame, and so passes under boxes that begin above it.
  double floorFor(double height) const;

  bool touchesHazard(double y) const;
  std::span<const Box* const> boxes() const { return here_; }

 private:
  void update(double x);

  const Course* course_;
  double halfWidth_;
  std::size_t entered_ = 0;
  std::vector<const Box*> here_;
  double nextStart_ = bottomless;
  double nextEnd_ = bottomless;
  double floor_ = bottomless;
  bool plain_ = true;
};

}  // namespace courselab
