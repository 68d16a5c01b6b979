#include <array>
#include <bit>
#include <utility>

#include "core/sim/frame.hpp"
#include "core/solve/last_arcs.hpp"

// Vectors whose size is unknown when compiling cannot be members of a struct.
#define HWY_DISABLED_TARGETS (HWY_ALL_SVE | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solve/last_arcs_vector.cpp"
#include <hwy/foreach_target.h>
// The order matters.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace courselab::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// Each element of these vectors belongs to one arc. A `Bits` holds that arc's 64 lanes.
constexpr hn::ScalableTag<double> realTag;
constexpr hn::ScalableTag<std::int64_t> tickTag;
constexpr hn::ScalableTag<Lanes> bitsTag;
using Reals = hn::Vec<decltype(realTag)>;
using Ticks = hn::Vec<decltype(tickTag)>;
using Bits = hn::Vec<decltype(bitsTag)>;

/// The lanes that are at `tick` or before it when lane 0 is at `ticks`.
HWY_INLINE Bits lanesUpTo(Tick tick, Ticks ticks) {
  const Ticks late = hn::Sub(ticks, hn::Set(tickTag, tick - (laneCount - 1)));
  const Ticks shift = hn::Clamp(late, hn::Zero(tickTag), hn::Set(tickTag, laneCount - 1));
  return hn::IfThenElseZero(hn::RebindMask(bitsTag, hn::Le(late, shift)),
                            hn::Shr(hn::Set(bitsTag, ~Lanes{0}), hn::BitCast(bitsTag, shift)));
}

HWY_INLINE bool none(Bits lanes) {
  return hn::AllTrue(bitsTag, hn::Eq(lanes, hn::Zero(bitsTag)));
}

/// Lane 0 is over some height from the tick `up` until before the tick `down`.
struct Crossings {
  Ticks up;
  Ticks down;
};

/// As many arcs of a fan as a vector holds.
struct Arcs {
  const LastArcs& search;
  double vy;
  Parabola shape;
  Ticks starts;
  Reals heights;

  /// The square of the time from each peak down to a height. Negative for a peak below it.
  HWY_INLINE Reals squaredFall(double height) const {
    return hn::Mul(hn::Add(heights, hn::Set(realTag, shape.climb - height)), hn::Set(realTag, search.fallRate));
  }

  HWY_INLINE Ticks ticksAt(Reals times) const { return hn::Add(starts, hn::ConvertInRangeTo(tickTag, times)); }

  /// A tick by which each arc has surely come down past a height.
  HWY_INLINE Ticks tickBelow(double height) const {
    const Reals fall = hn::Sqrt(hn::ZeroIfNegative(squaredFall(height)));
    return ticksAt(hn::Add(fall, hn::Set(realTag, shape.peakTime + search.margin + 1)));
  }

  /// Counts the real frames, in which a runner at the height itself is over it only when `orAt`.
  HWY_INLINE Crossings flownOver(double height, bool orAt) const {
    const Reals limit = hn::Set(realTag, height);
    const Reals one = hn::Set(realTag, 1);
    Reals under = hn::Zero(realTag);
    Reals over = hn::Zero(realTag);
    Runner frame{.vy = vy};
    for (Reals y = heights;; y = hn::Add(y, hn::Set(realTag, std::exchange(frame.y, 0)))) {
      const auto isOver = orAt ? hn::Ge(y, limit) : hn::Gt(y, limit);
      if (frame.vy > 0) {
        under = hn::Add(under, hn::IfThenZeroElse(isOver, one));
      } else if (hn::AllFalse(realTag, isOver)) {
        return {ticksAt(under), ticksAt(hn::Add(under, over))};
      }
      over = hn::Add(over, hn::IfThenElseZero(isOver, one));
      fly(frame, search.relief->physics(), search.relief->pace().dt());
    }
  }

  /// The same as `flownOver`, which is only asked where rounding could decide.
  HWY_INLINE Crossings over(double height, bool orAt) const {
    const Reals squared = squaredFall(height);
    const Reals fall = hn::Sqrt(hn::ZeroIfNegative(squared));
    const Reals afterPeak = hn::Set(realTag, shape.peakTime + 1);
    // No lane is asked about before its start, nor whether it is over the ground at its start.
    const Reals earliest = hn::Set(realTag, orAt ? 0.5 : 1.5);
    const Reals up = hn::Max(hn::Sub(afterPeak, fall), earliest);
    const Reals down = hn::Max(hn::Add(afterPeak, fall), earliest);
    const Reals nearest = hn::Min(hn::AbsDiff(up, hn::Round(up)), hn::AbsDiff(down, hn::Round(down)));
    const Reals margin = hn::Set(realTag, search.margin);
    const Reals slack = hn::Mul(margin, margin);
    const auto tied = hn::And(hn::Le(hn::Mul(nearest, hn::Max(fall, margin)), slack), hn::Ge(squared, hn::Neg(slack)));
    if (HWY_LIKELY(hn::AllFalse(realTag, tied))) return {ticksAt(up), ticksAt(down)};
    const Crossings flown = flownOver(height, orAt);
    const Ticks soonest = ticksAt(earliest);
    return {hn::Max(flown.up, soonest), hn::Max(flown.down, soonest)};
  }
};

/// Strikes out the earliest landing among `landed`, whose lane 0 comes down at the tick `down`.
HWY_INLINE void strikeOutEarliest(GroundSet& unreached, const Ground& ground, Bits landed, Ticks down) {
  if (none(landed)) return;
  const Ticks ticks = hn::Add(down, hn::BitCast(tickTag, hn::TrailingZeroCount(landed)));
  const auto missed = hn::RebindMask(tickTag, hn::Eq(landed, hn::Zero(bitsTag)));
  const auto earliest = hn::ReduceMin(tickTag, hn::IfThenElse(missed, hn::Set(tickTag, ground.last), ticks));
  unreached.erase(ground, std::max(static_cast<Tick>(earliest), ground.first), ground.last);
}

/// Takes the arcs over the grounds ahead. Returns the lanes that win, and leaves those to be flown in `lanes`.
HWY_INLINE Bits judgeArcs(const Arcs& arcs, std::span<const Ground> grounds, Bits& lanes) {
  const LastArcs& search = arcs.search;
  const Physics& physics = search.relief->physics();
  const Ticks sinking = arcs.ticksAt(hn::Set(realTag, arcs.shape.peakTime + 1.5 + search.margin));
  const Ticks fallen = arcs.tickBelow(physics.killY - physics.stepUp);
  Bits flying = lanes;
  lanes = hn::Zero(bitsTag);
  // These go on along an arc that is at most `stepUp` higher.
  Bits lifted = hn::Zero(bitsTag);
  Bits won = hn::Zero(bitsTag);
  for (const Ground& ground : grounds) {
    const auto shortOfGround = [&](Ticks ticks) HWY_ATTR { return lanesUpTo(ground.first - 1, ticks); };
    if (ground.first > search.targets.last() || none(hn::AndNot(shortOfGround(fallen), hn::Or(flying, lifted)))) break;

    const auto [up, down] = arcs.over(ground.height, false);
    const double ledge = std::max(ground.height - physics.stepUp, physics.killY);
    Bits over = flying;
    Bits onEdge = hn::Zero(bitsTag);
    if (const Bits coming = shortOfGround(arcs.starts); !none(coming)) {
      const Bits high = hn::AndNot(lanesUpTo(ground.first, down), lanesUpTo(ground.first, up));
      const Bits low = hn::AndNot(high, hn::And(flying, coming));
      const Bits rising = hn::AndNot(lanesUpTo(ground.first, sinking), coming);
      // Whether a runner steps up or crashes depends on the height a tick before.
      const Crossings near = arcs.over(ledge, true);
      const Bits stepping = hn::And(low, hn::AndNot(shortOfGround(near.down), shortOfGround(near.up)));
      if (search.relief->steps().contains(ground.first)) lanes = hn::OrAnd(lanes, lifted, rising);
      lifted = hn::OrAnd(lifted, stepping, rising);
      onEdge = hn::AndNot(rising, stepping);
      over = hn::AndNot(low, flying);
    }
    flying = hn::AndNot(lanesUpTo(ground.last, down), over);

    const TickRun target = search.targetOn(ground);
    if (target.count == 0) continue;
    const Bits inTime = lanesUpTo(target.last(), down);
    const Bits landed = target.first == ground.first
                            ? hn::OrAnd(onEdge, over, inTime)
                            : hn::AndNot(lanesUpTo(target.first - 1, down), hn::And(over, inTime));
    won = hn::Or(won, landed);
    if (search.unreached != nullptr) strikeOutEarliest(*search.unreached, ground, landed, down);
    if (none(lifted)) continue;
    const Bits tooSoon = lanesUpTo(target.first - 1, arcs.tickBelow(ledge - physics.stepUp));
    lanes = hn::OrAnd(lanes, lifted, hn::AndNot(tooSoon, inTime));
  }
  return won;
}

Lanes judgeHere(const LastArcs& search, Fan& fan, Lanes open) {
  const Parabola shape = search.parabola(fan.vy);
  Lanes won = 0;
  for (std::size_t first = 0; first < fan.lanes.size(); first += hn::Lanes(realTag)) {
    const std::size_t rest = fan.lanes.size() - first;
    const Lanes wanted = search.unreached == nullptr ? open & ~won : open;
    Bits lanes = hn::And(hn::LoadN(bitsTag, &fan.lanes[first], rest), hn::Set(bitsTag, wanted));
    if (!none(lanes)) {
      const Tick start = fan.tick + static_cast<Tick>(first);
      const Reals heights = hn::LoadNOr(hn::Set(realTag, fan.heights[first]), realTag, &fan.heights[first], rest);
      const Arcs arcs{search, fan.vy, shape, hn::Iota(tickTag, start), heights};
      const Tick firstTick = start + 1 + std::countr_zero(wanted);
      std::array<Lanes, hn::MaxLanes(bitsTag)> winners{};
      hn::StoreU(judgeArcs(arcs, search.relief->groundsFrom(firstTick), lanes), bitsTag, winners.data());
      for (const Lanes each : winners) won |= each;
    }
    hn::StoreN(lanes, bitsTag, &fan.lanes[first], rest);
  }
  return won;
}

}  // namespace courselab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace courselab {

HWY_EXPORT(judgeHere);

Lanes LastArcs::judge(Fan& fan, Lanes open) const {
  return HWY_DYNAMIC_DISPATCH(judgeHere)(*this, fan, open);
}

}  // namespace courselab
#endif
