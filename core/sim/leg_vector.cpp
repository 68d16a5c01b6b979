#include "core/sim/leg.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/leg_vector.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/sim/frame.hpp"

// Each x needs the last one through five roundings, and waiting for those would be most of a replay's time. So the
// places are guessed by a shorter way, and the model's own sum then checks them all at once. Rounding to x's last
// digit nearly always hides the difference. Where it does not, the leg ends, with the model's value.

HWY_BEFORE_NAMESPACE();
namespace courselab::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using PerFrame = std::array<double, Leg::maxSize>;

/// On a straight piece of the curve, each frame makes the speed grow by the share `slope * dt`.
HWY_INLINE void guessStrides(const PerFrame& seconds, double firstSpeed, double slope, PerFrame& strides) {
  const hn::CappedTag<double, 8> tag;
  auto speed = hn::Set(tag, firstSpeed);
  for (std::size_t at = 0; at < seconds.size(); at += hn::Lanes(tag)) {
    const auto dt = hn::LoadU(tag, &seconds[at]);
    auto growth = hn::Mul(hn::Set(tag, slope), dt);
    for (std::size_t lanes = 1; lanes < hn::Lanes(tag); lanes *= 2) {
      const auto earlier = hn::SlideUpLanes(tag, growth, lanes);
      growth = hn::MulAdd(growth, earlier, hn::Add(growth, earlier));
    }
    hn::StoreU(hn::Mul(hn::MulAdd(speed, hn::Slide1Up(tag, growth), speed), dt), tag, &strides[at]);
    speed = hn::MulAdd(speed, hn::BroadcastLane<0>(hn::Reverse(tag, growth)), speed);
  }
}

/// The compiler vectorises the plain loops, for each of Highway's targets.
void plan(Leg& HWY_RESTRICT leg, std::span<const double> frames, SpeedCurve::Piece piece,
          const Physics& HWY_RESTRICT physics) {
  const std::size_t size = std::min(frames.size(), Leg::maxSize);
  double x = leg.x[0] = leg.x[leg.size];
  Clocks clocks = leg.before = leg.after;
  for (std::size_t i = 0; i < size; ++i) leg.dt[i] = frameSeconds(frames[i], physics);
  guessStrides(leg.dt, piece.at(x), piece.slope, leg.strides);
  HWY_UNROLL(8)
  for (std::size_t i = 0; i < size; ++i) {
    leg.x[i + 1] = x += leg.strides[i];
    clocks.add(frames[i], leg.dt[i]);
  }
  leg.size = size;
  leg.after = clocks;

  const auto modelled = [&](std::size_t i) { return movedOn(leg.x[i], piece.at(leg.x[i]), leg.dt[i]); };
  std::size_t wrong = 0;
  for (std::size_t i = 0; i < size; ++i) wrong += leg.x[i + 1] != modelled(i) ? 1 : 0;
  if (wrong == 0 && x < piece.to) return;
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
