#pragma once

#include <algorithm>
#include <cmath>

#include "core/trace/outline.hpp"

namespace courselab {

/// How far an attempt has gone after each frame, by its field `x` or `distance`.
class Travel {
 public:
  explicit Travel(const Outline& outline) : outline_(outline) {}

  double ms(std::size_t frame) const { return outline_.event(outline_.frames[frame]).value; }

  /// NaN when it is not known.
  double after(std::size_t frame) const {
    const TraceEvent& event = outline_.event(outline_.frames[frame]);
    const auto x = outline_.trace->field(event, "x");
    return x ? *x : outline_.trace->field(event, "distance").value_or(NAN);
  }

  double during(std::size_t frame) const { return after(frame) - (frame == 0 ? 0 : after(frame - 1)); }

  /// Whether the frames around this one differ much in length, and yet all go as far.
  bool ignoresLength(std::size_t frame) const {
    constexpr std::size_t around = 30;
    bool lengthsDiffer = false;
    for (std::size_t other = frame - std::min(frame, 1UZ); other < std::min(frame + around, outline_.frames.size());
         ++other) {
      if (!(std::abs(during(other) / during(frame) - 1) < 0.02)) return false;
      lengthsDiffer = lengthsDiffer || std::abs(ms(other) / ms(frame) - 1) > 0.05;
    }
    return lengthsDiffer;
  }

  /// Whether a frame over the cap went as far as its whole length would, given how far a capped one goes.
  bool uncapped(std::size_t frame, double cappedTravel, double dtCap) const {
    const double over = ms(frame) / 1000 / dtCap;
    return over > 1 && std::abs(during(frame) / cappedTravel - over) < 0.05 * (over - 1);
  }

 private:
  const Outline& outline_;
};

}  // namespace courselab
