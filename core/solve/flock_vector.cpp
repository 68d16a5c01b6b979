#include <bit>
#include <utility>

#include "core/sim/frame.hpp"
#include "core/solve/flock.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solve/flock_vector.cpp"
#include <hwy/foreach_target.h>
// The order matters.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace courselab::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// At most eight, so that a mask is one byte.
using Heights = hn::CappedTag<double, 8>;

HWY_INLINE Lanes laneBits(hn::Mask<Heights> mask) {
  std::array<std::uint8_t, 8> bytes{};
  hn::StoreMaskBits(Heights(), mask, bytes.data());
  return bytes[0];
}

HWY_INLINE hn::Mask<Heights> laneMask(Lanes lanes) {
  const std::array<std::uint8_t, 8> bytes{static_cast<std::uint8_t>(lanes)};
  return hn::LoadMaskBits(Heights(), bytes.data());
}

/// Which of `lanes`, not empty, have `height <= tops[lane] - depth`, or `<` when strict.
template <bool Strict>
HWY_INLINE Lanes lanesUnder(const double* tops, double depth, double height, Lanes lanes) {
  const Heights d;
  const auto width = static_cast<int>(hn::Lanes(d));
  const int end = std::bit_width(lanes);
  Lanes under = 0;
  for (int lane = std::countr_zero(lanes); lane < end; lane += width) {
    const auto top = hn::LoadU(d, tops + lane);
    const auto y = hn::Set(d, height);
    under |= laneBits(Strict ? hn::Lt(y, hn::Sub(top, hn::Set(d, depth))) : hn::Le(y, top)) << lane;
  }
  return under & lanes;
}

/// Flies at least one tick, and on while no lane can be touching. Returns the height before the last.
HWY_INLINE double flyClear(Runner& runner, Tick& tick, Lanes lanes, const Relief& relief, Tick until, Fan* branches) {
  const Heights d;
  const Physics physics = relief.physics();
  const double dt = relief.pace().dt();
  const int firstLane = std::countr_zero(lanes);
  const int span = std::bit_width(lanes) - firstLane;
  const double* tops = relief.tops() + firstLane;
  double before = 0;
  const auto flyWhile = [&](auto clear) HWY_ATTR {
    do {
      before = runner.y;
      fly(runner, physics, dt);
      if (branches != nullptr) branches->add(runner.y, lanes);
    } while (++tick < until && clear());
  };
  if (span == 1) {
    flyWhile([&]() HWY_ATTR { return runner.y > std::max(tops[tick], physics.killY); });
  } else if (span <= static_cast<int>(hn::Lanes(d))) {
    const auto flying = laneMask(lanes >> firstLane);
    flyWhile([&]() HWY_ATTR {
      return runner.y > physics.killY &&
             hn::AllFalse(d, hn::And(flying, hn::Le(hn::Set(d, runner.y), hn::LoadU(d, tops + tick))));
    });
  } else {
    const int laterLane = firstLane + std::max(span - 32, 0);
    flyWhile([&]() HWY_ATTR {
      return runner.y > std::max(relief.skyline(tick + firstLane), relief.skyline(tick + laterLane));
    });
  }
  return before;
}

Touch coastHere(Flock& flock, const Relief& relief, const Goal& goal, Tick until, Fan* branches) {
  const Physics& physics = relief.physics();
  const double* tops = relief.tops();
  const TickSet& wanted = goal.ground->level(0);
  Runner runner{.y = flock.y, .vy = flock.vy};
  Lanes lanes = flock.lanes;
  Tick tick = flock.tick;
  Touch touch;
  do {
    touch.before = flyClear(runner, tick, lanes, relief, until, branches);
    const Lanes touched = lanesUnder<false>(tops + tick, 0, runner.y, lanes);
    if (touched == 0) continue;
    const Lanes tangled = relief.tangled().lanesAt(tick) & touched;
    Lanes notable = runner.vy > 0 ? touched : touched & wanted.lanesAt(tick);
    if (notable != 0) notable &= ~lanesUnder<true>(tops + tick, physics.stepUp, touch.before, notable);
    touch.lanes = notable | tangled;
    lanes &= ~touched | touch.lanes;
    if (branches != nullptr) branches->lanes.back() = lanes;
  } while (touch.lanes == 0 && lanes != 0 && tick < until && !(runner.y < physics.killY));
  flock = {runner.y, runner.vy, tick, flock.airJumpsLeft, lanes};
  return touch;
}

/// A flight's height is the sum of what it climbs in each frame, and each arc climbs less in every frame than in the
/// one before. So the greatest height after n frames is the sum of the n greatest climbs of all its arcs.
class Climbs {
 public:
  Climbs(const Flock& flock, const Physics& physics, double dt)
      : pull_(physics.gravity * dt),
        dt_(dt),
        own_(flock.vy - pull_),
        air_(flock.airJumpsLeft > 0 ? physics.airJump - pull_ : bottomless),
        arcs_(flock.airJumpsLeft) {}

  double next() {
    if (own_ >= air_) return std::exchange(own_, own_ - pull_) * dt_;
    if (++taken_ < arcs_) return air_ * dt_;
    taken_ = 0;
    return std::exchange(air_, air_ - pull_) * dt_;
  }

 private:
  double pull_;
  double dt_;
  double own_;
  double air_;
  int arcs_;
  int taken_ = 0;
};

Lanes hopefulHere(const Flock& flock, const Relief& relief, const Goal& goal, std::uint64_t& work) {
  const Heights d;
  const auto width = static_cast<int>(hn::Lanes(d));
  const Physics physics = relief.physics();
  const double dt = relief.pace().dt();
  const auto stepUp = hn::Set(d, physics.stepUp);
  // More than a real flight can gain in a frame by rounding its sums in another order.
  const double rounding = 1e-15 * (relief.highestFlight(physics.airJumps) + physics.stepUp - physics.killY);
  Lanes hopeful = 0;
  for (Lanes rest = flock.lanes; rest != 0;) {
    const int lane = std::countr_zero(rest);
    Lanes open = (rest >> lane) & lanesBelow(width);
    rest &= ~(open << lane);
    Climbs climbs(flock, physics, dt);
    auto height = hn::Set(d, flock.y + rounding);
    // Air jumps and steps only raise a runner over this free fall.
    Runner lowest{.y = flock.y - rounding,
                  .vy = flock.airJumpsLeft > 0 ? std::min(flock.vy, physics.airJump) : flock.vy};
    Tick tick = flock.tick + lane;
    while (open != 0) {
      ++tick;
      const auto stepped = hn::Add(height, stepUp);
      height = hn::Add(height, hn::Set(d, climbs.next() + rounding));
      open &= ~laneBits(hn::Lt(hn::Max(stepped, height), hn::LoadU(d, relief.floors() + tick)));
      if (const Lanes steps = relief.steps().lanesAt(tick) & open; steps != 0) {
        height = hn::Add(height, hn::IfThenElseZero(laneMask(steps), stepUp));
      }
      const Lanes inAir = ~laneBits(hn::Lt(height, hn::Set(d, physics.killY)));
      Lanes there = 0;
      if (tick + width > goal.from) there = goal.ground->lanesAt(tick) & ~lanesBelow(goal.from - tick);
      fly(lowest, physics, dt);
      lowest.y -= rounding;
      if (there != 0) there &= laneBits(hn::Le(hn::Set(d, lowest.y), hn::LoadU(d, relief.tops() + tick)));
      Lanes late = 0;
      if (tick + width > goal.alive) late = ~lanesBelow(goal.alive - tick);
      there = (there | (late & inAir)) & open;
      hopeful |= there << lane;
      open &= inAir & ~there;
    }
    work += static_cast<std::uint64_t>(tick - flock.tick - lane);
  }
  return hopeful;
}

}  // namespace courselab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace courselab {

HWY_EXPORT(coastHere);
HWY_EXPORT(hopefulHere);

Touch coast(Flock& flock, const Relief& relief, const Goal& goal, Tick until, Fan* branches) {
  return HWY_DYNAMIC_DISPATCH(coastHere)(flock, relief, goal, until, branches);
}

Lanes hopefulLanes(const Flock& flock, const Relief& relief, const Goal& goal, std::uint64_t& work) {
  return HWY_DYNAMIC_DISPATCH(hopefulHere)(flock, relief, goal, work);
}

}  // namespace courselab
#endif
