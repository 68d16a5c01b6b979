#include "core/sim/leg.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/leg_vector.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <utility>

#include "core/sim/frame.hpp"

// Each x needs the last one through five roundings, and waiting for those would be most of a replay's time. So the
// places are guessed by a shorter way, and the model's own sum then checks them all at once. Rounding to x's last
// digit nearly always hides the difference. Where it does not, the leg ends, with the model's value.
//
// These are plain loops, which the compiler vectorises where it can, for each of Highway's targets.

HWY_BEFORE_NAMESPACE();
namespace courselab::HWY_NAMESPACE {

/// Fills in the place after each of these frames, and the clocks after the last.
HWY_INLINE void guessPlaces(Leg& HWY_RESTRICT leg, std::span<const double> frames, SpeedCurve::Piece piece) {
  double x = leg.x[0];
  Clocks clocks = leg.before;
  const auto advance = [&](std::size_t i, double speed) {
    leg.x[i + 1] = x = movedOn(x, speed, leg.dt[i]);
    clocks.add(frames[i], leg.dt[i]);
  };
  // On a straight piece of the curve, a frame makes the speed grow by the share `slope * dt`. Taking two frames at a
  // time halves the wait for the next speed.
  double speed = piece.at(x);
  HWY_UNROLL(4)
  for (std::size_t i = 0; i + 1 < frames.size(); i += 2) {
    const double first = piece.slope * leg.dt[i];
    const double second = piece.slope * leg.dt[i + 1];
    advance(i, speed);
    advance(i + 1, speed + (speed * first));
    speed += speed * (first + second + (first * second));
  }
  if (frames.size() % 2 == 1) advance(frames.size() - 1, speed);
  leg.after = clocks;
}

void plan(Leg& HWY_RESTRICT leg, std::span<const double> frames, SpeedCurve::Piece piece,
          const Physics& HWY_RESTRICT physics) {
  const std::size_t size = std::min(frames.size(), Leg::maxSize);
  leg.x[0] = leg.x[std::exchange(leg.size, size)];
  leg.before = leg.after;
  for (std::size_t i = 0; i < size; ++i) leg.dt[i] = frameSeconds(frames[i], physics);
  guessPlaces(leg, frames.first(size), piece);

  const auto modelled = [&](std::size_t i) { return movedOn(leg.x[i], piece.at(leg.x[i]), leg.dt[i]); };
  std::size_t wrong = 0;
  for (std::size_t i = 0; i < size; ++i) wrong += leg.x[i + 1] != modelled(i) ? 1 : 0;
  if (wrong == 0 && leg.x[size] < piece.to) return;
  std::size_t last = 0;
  while (leg.x[last + 1] == modelled(last) && leg.x[last + 1] < piece.to) ++last;
  leg.x[last + 1] = modelled(last);
  leg.size = last + 1;
  leg.after = leg.clocksAfter(frames.first(leg.size));
}

}  // namespace courselab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace courselab {

HWY_EXPORT(plan);

void Leg::moveOn(std::span<const double> frames, const SpeedCurve::Piece& piece, const Physics& physics) {
  HWY_DYNAMIC_DISPATCH(plan)(*this, frames, piece, physics);
}

}  // namespace courselab
#endif
