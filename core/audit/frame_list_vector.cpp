#include "core/audit/frame_list.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/audit/frame_list_vector.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/audit/spelling_cache.hpp"
#include "core/sim/recording.hpp"

HWY_BEFORE_NAMESPACE();
namespace courselab::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t blockBytes = 64;

/// One bit for each of the 64 bytes that is a comma.
HWY_INLINE std::uint64_t commasAt(const char* text) {
  const hn::CappedTag<std::uint8_t, blockBytes> tag;
  std::uint64_t commas = 0;
  for (std::size_t at = 0; at < blockBytes; at += hn::Lanes(tag)) {
    const auto bytes = hn::LoadU(tag, reinterpret_cast<const std::uint8_t*>(text + at));
    std::uint64_t bits = 0;
    hn::StoreMaskBits(tag, hn::Eq(bytes, hn::Set(tag, ',')), reinterpret_cast<std::uint8_t*>(&bits));
    commas |= bits << at;
  }
  return commas;
}

bool readFrames(std::string_view list, std::vector<double>& frames) {
  // The cache reads whole words, so the end of the list is left to the plain loop.
  const std::size_t blocks =
      list.size() < SpellingCache::keyBytes ? 0 : (list.size() - SpellingCache::keyBytes) / blockBytes;
  const char* const blocksEnd = list.data() + (blocks * blockBytes);
  const char* const end = list.data() + list.size();
  std::size_t count = 1 + std::count(blocksEnd, end, ',');
  for (const char* block = list.data(); block != blocksEnd; block += blockBytes)
    count += hwy::PopCount(commasAt(block));
  if (count > maxFrames) return false;
  frames.resize(count);

  SpellingCache& cache = SpellingCache::ofThisThread();
  cache.failed = false;
  double* out = frames.data();
  const char* token = list.data();
  for (const char* block = list.data(); block != blocksEnd; block += blockBytes) {
    for (std::uint64_t commas = commasAt(block); commas != 0; commas &= commas - 1) {
      const char* const comma = block + hwy::Num0BitsBelowLS1Bit_Nonzero64(commas);
      *out++ = cache.valueOf(token, comma - token);
      token = comma + 1;
    }
  }
  for (const char* comma = token; comma != end; token = comma + (comma == end ? 0 : 1)) {
    comma = std::find(token, end, ',');
    *out++ = cache.convert({token, comma});
  }
  return !cache.failed && out == frames.data() + count;
}

std::size_t countNumberBytes(std::string_view text) {
  const hn::ScalableTag<std::uint8_t> tag;
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  std::size_t at = 0;
  for (; at + hn::Lanes(tag) <= text.size(); at += hn::Lanes(tag)) {
    const auto pastComma = hn::Sub(hn::LoadU(tag, bytes + at), hn::Set(tag, ','));
    if (!hn::AllFalse(tag, hn::Gt(pastComma, hn::Set(tag, '9' - ',')))) break;
  }
  return at;
}

}  // namespace courselab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace courselab {

HWY_EXPORT(readFrames);
HWY_EXPORT(countNumberBytes);

std::size_t skipNumbers(std::string_view text) {
  return HWY_DYNAMIC_DISPATCH(countNumberBytes)(text);
}

bool readFrameList(std::string_view list, std::vector<double>& frames) {
  return HWY_DYNAMIC_DISPATCH(readFrames)(list, frames);
}

}  // namespace courselab
#endif
