#include "core/audit/frame_list.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/audit/frame_list_vector.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <algorithm>
#include <span>

#include "core/audit/spelling_cache.hpp"
#include "core/sim/recording.hpp"

HWY_BEFORE_NAMESPACE();
namespace courselab::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t blockBytes = 64;
constexpr std::size_t pieceBytes = 32 * blockBytes;

HWY_INLINE const std::uint8_t* bytesOf(std::string_view text) {
  return reinterpret_cast<const std::uint8_t*>(text.data());
}

/// The text is whole blocks long, here and below.
std::size_t countCommas(std::string_view text) {
  const hn::CappedTag<std::uint8_t, blockBytes> tag;
  std::size_t count = 0;
  for (std::size_t at = 0; at < text.size(); at += hn::Lanes(tag))
    count += hn::CountTrue(tag, hn::Eq(hn::LoadU(tag, bytesOf(text) + at), hn::Set(tag, ',')));
  return count;
}

/// Listing the commas first leaves a loop over the numbers with no branch for the processor to guess wrong.
std::span<const std::uint16_t> findCommas(std::string_view piece, std::span<std::uint16_t> room) {
  // Only the later AVX-512 processors pack more than eight lanes quickly.
  const hn::CappedTag<std::uint16_t, (HWY_TARGET <= HWY_AVX3_DL ? 32 : 8)> tag;
  const hn::Rebind<std::uint8_t, decltype(tag)> byteTag;
  auto places = hn::Iota(tag, 0);
  std::size_t count = 0;
  HWY_UNROLL(4)
  for (std::size_t at = 0; at < piece.size(); at += hn::Lanes(tag)) {
    const auto characters = hn::PromoteTo(tag, hn::LoadU(byteTag, bytesOf(piece) + at));
    count += hn::CompressStore(places, hn::Eq(characters, hn::Set(tag, ',')), tag, room.data() + count);
    places = hn::Add(places, hn::Set(tag, static_cast<std::uint16_t>(hn::Lanes(tag))));
  }
  return room.first(count);
}

bool readFrames(std::string_view list, std::vector<double>& frames) {
  // The cache reads whole words, so the end of the list is left to the plain loop.
  const std::size_t safeBytes = list.size() - std::min(list.size(), SpellingCache::keyBytes);
  const std::string_view blocks = list.substr(0, safeBytes - (safeBytes % blockBytes));
  const std::size_t count = 1 + countCommas(blocks) + std::ranges::count(list.substr(blocks.size()), ',');
  if (count > maxFrames) return false;
  frames.resize(count);

  SpellingCache& cache = SpellingCache::ofThisThread();
  cache.failed = false;
  double* out = frames.data();
  const char* token = list.data();
  std::array<std::uint16_t, pieceBytes> room{};
  for (std::size_t at = 0; at < blocks.size(); at += pieceBytes) {
    const std::string_view piece = blocks.substr(at, pieceBytes);
    for (const std::uint16_t place : findCommas(piece, room)) {
      const char* const comma = piece.data() + place;
      *out++ = cache.valueOf(token, comma - token);
      token = comma + 1;
    }
  }
  const char* const end = list.data() + list.size();
  for (const char* comma = token; comma != end; token = comma + (comma == end ? 0 : 1)) {
    comma = std::find(token, end, ',');
    *out++ = cache.convert({token, comma});
  }
  return !cache.failed && out == frames.data() + count;
}

std::size_t countNumberBytes(std::string_view text) {
  const hn::ScalableTag<std::uint8_t> tag;
  std::size_t at = 0;
  for (; at + hn::Lanes(tag) <= text.size(); at += hn::Lanes(tag)) {
    const auto pastComma = hn::Sub(hn::LoadU(tag, bytesOf(text) + at), hn::Set(tag, ','));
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
