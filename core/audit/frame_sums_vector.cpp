#include "core/audit/frame_sums.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/audit/frame_sums_vector.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace courselab::HWY_NAMESPACE {

std::size_t countFrom(std::span<const double> frames, double ms) {
  std::size_t count = 0;
  for (const double frame : frames) count += frame >= ms ? 1 : 0;
  return count;
}

std::array<std::uint64_t, 2 * fletcherLanes> sumLanes(std::span<const double> frames) {
  namespace hn = hwy::HWY_NAMESPACE;
  const hn::CappedTag<double, fletcherLanes> numbers;
  const hn::RebindToUnsigned<decltype(numbers)> words;
  std::array<std::uint64_t, 2 * fletcherLanes> result{};
  for (std::size_t lane = 0; lane < fletcherLanes; lane += hn::Lanes(words)) {
    auto sums = hn::Zero(words);
    auto sumsOfSums = sums;
    for (std::size_t at = lane; at < frames.size(); at += fletcherLanes) {
      // Adding zero makes −0 into 0.
      const auto bits = hn::BitCast(words, hn::Add(hn::LoadU(numbers, &frames[at]), hn::Zero(numbers)));
      sums = hn::Add(sums, hn::Xor(bits, hn::ShiftRight<32>(bits)));
      sumsOfSums = hn::Add(sumsOfSums, sums);
    }
    hn::StoreU(sums, words, &result[lane]);
    hn::StoreU(sumsOfSums, words, &result[fletcherLanes + lane]);
  }
  return result;
}

}  // namespace courselab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace courselab {

HWY_EXPORT(countFrom);
HWY_EXPORT(sumLanes);

std::size_t countFramesFrom(std::span<const double> frames, double ms) {
  return HWY_DYNAMIC_DISPATCH(countFrom)(frames, ms);
}

std::array<std::uint64_t, 2 * fletcherLanes> fletcherSums(std::span<const double> frames) {
  return HWY_DYNAMIC_DISPATCH(sumLanes)(frames);
}

}  // namespace courselab
#endif
