#include <algorithm>
#include <array>

#include "core/random/inverse.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/random/inverse_vector.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// The low bits of a product depend only on the low bits of its factors. So once the few low bits that a shift hides
// are guessed, the rest of a mixing step can be solved for, and the result shows whether the guess was right.

HWY_BEFORE_NAMESPACE();
namespace courselab::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Words = hn::CappedTag<std::uint32_t, 128>;
using Vector = hn::Vec<Words>;

HWY_INLINE Vector all(std::uint32_t word) {
  return hn::Set(Words(), word);
}

template <int Shift>
HWY_INLINE Vector folded(Vector word) {
  return hn::Xor(word, hn::ShiftRight<Shift>(word));
}

HWY_INLINE Vector firstMix(Vector s) {
  return hn::Mul(folded<15>(s), hn::Or(s, all(1)));
}

HWY_INLINE Vector secondMix(Vector t) {
  return hn::Xor(hn::Add(t, hn::Mul(folded<7>(t), hn::Or(t, all(61)))), t);
}

HWY_INLINE void keepWhere(hn::Mask<Words> wanted, Vector words, std::vector<std::uint32_t>& kept) {
  if (HWY_LIKELY(hn::AllFalse(Words(), wanted))) return;
  std::array<std::uint32_t, hn::MaxLanes(Words())> lanes;
  const std::size_t count = hn::CompressStore(words, wanted, Words(), lanes.data());
  for (std::size_t lane = 0; lane < count; ++lane) kept.push_back(lanes[lane]);
}

/// Guesses the low 7 bits of `t`. Bit `i` of the result then fixes bit `i + 7`.
void undoSecondMix(std::uint32_t u, std::vector<std::uint32_t>& found) {
  for (std::uint32_t guess = 0; guess < 1U << 7; guess += hn::Lanes(Words())) {
    Vector t = hn::Iota(Words(), guess);
    for (int bit = 0; bit < 25; ++bit) {
      t = hn::Or(t, hn::ShiftLeft<7>(hn::And(hn::Xor(secondMix(t), all(u)), all(1U << bit))));
    }
    keepWhere(hn::Eq(secondMix(t), all(u)), t, found);
  }
}

/// Guesses the low 15 bits of `s`. Dividing `t` by them gives the next 15, and dividing by those the last 2.
void undoFirstMix(std::uint32_t t, std::vector<std::uint32_t>& found) {
  for (std::uint32_t guess = 0; guess < 1U << 15; guess += hn::Lanes(Words())) {
    const Vector low = hn::Iota(Words(), guess);
    const auto refined = [](Vector inverse, Vector s) HWY_ATTR {
      return hn::Mul(inverse, hn::Sub(all(2), hn::Mul(hn::Or(s, all(1)), inverse)));
    };
    const auto solved = [&](Vector inverse, Vector s)
                            HWY_ATTR { return hn::Or(low, hn::ShiftLeft<15>(hn::Xor(hn::Mul(all(t), inverse), s))); };
    const Vector rough = hn::Xor(hn::Mul(hn::Or(low, all(1)), all(3)), all(2));
    const Vector inverse = refined(refined(rough, low), low);
    const Vector nearly = solved(inverse, low);
    const Vector s = solved(refined(inverse, nearly), nearly);
    keepWhere(hn::Eq(firstMix(s), all(t)), s, found);
  }
}

void sweep(OutputRange range, std::uint32_t first, std::uint32_t count, std::vector<std::uint32_t>& states) {
  const auto lanes = static_cast<std::uint32_t>(hn::Lanes(Words()));
  Vector s = hn::Iota(Words(), first);
  for (std::uint32_t done = 0; done < count; done += lanes, s = hn::Add(s, all(lanes))) {
    const Vector output = folded<14>(secondMix(firstMix(s)));
    keepWhere(hn::Le(hn::Sub(output, all(range.low)), all(range.high - range.low)), s, states);
  }
}

}  // namespace courselab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace courselab {

HWY_EXPORT(undoSecondMix);
HWY_EXPORT(undoFirstMix);
HWY_EXPORT(sweep);

std::vector<std::uint32_t> statesGiving(std::uint32_t output) {
  std::vector<std::uint32_t> mixed;
  HWY_DYNAMIC_DISPATCH(undoSecondMix)(output ^ (output >> 14) ^ (output >> 28), mixed);
  std::vector<std::uint32_t> states;
  for (const std::uint32_t t : mixed) HWY_DYNAMIC_DISPATCH(undoFirstMix)(t, states);
  std::ranges::sort(states);
  return states;
}

void sweepStates(OutputRange range, std::uint32_t first, std::uint32_t count, std::vector<std::uint32_t>& states) {
  HWY_DYNAMIC_DISPATCH(sweep)(range, first, count, states);
}

}  // namespace courselab
#endif
