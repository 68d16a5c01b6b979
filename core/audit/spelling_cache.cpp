#include "core/audit/spelling_cache.hpp"

#include <algorithm>
#include <charconv>
#include <memory>

namespace courselab {

SpellingCache& SpellingCache::ofThisThread() {
  thread_local const auto cache = std::make_unique<SpellingCache>();
  return *cache;
}

double SpellingCache::convert(std::string_view token) {
  const auto isBlank = [](char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; };
  while (!token.empty() && isBlank(token.front())) token.remove_prefix(1);
  while (!token.empty() && isBlank(token.back())) token.remove_suffix(1);
  const auto digitAt = [&](std::size_t at) { return at < token.size() && token[at] >= '0' && token[at] <= '9'; };
  const std::size_t point = token.find('.');
  // from_chars also takes "-1", "inf", ".5", "5." and "05".
  const bool isJson =
      digitAt(0) && (token[0] != '0' || !digitAt(1)) && (point == std::string_view::npos || digitAt(point + 1));
  double value = 0;
  const auto [end, error] = std::from_chars(token.data(), token.data() + token.size(), value);
  if (!isJson || error != std::errc() || end != token.data() + token.size()) failed = true;
  return value;
}

double SpellingCache::valueOfUnseen(const char* token, std::size_t length, Sighting& sighting) {
  if (length >= keyBytes) return convert({token, length});
  const auto part = [&](std::size_t from) {
    return length < from ? 0 : wordAt(token + from) & (~0ULL >> (56 - (8 * std::min<std::size_t>(length - from, 7))));
  };
  const std::array<std::uint64_t, 3> key = {part(0), part(8), part(16)};
  Spelling& slot = spellings_[slotOf(key[0] + std::rotl(key[1], 21) + std::rotl(key[2], 42))];
  if (slot.key != key) {
    const double value = convert({token, length});
    if (failed) return 0;
    slot = {key, value};
  }
  if (length < sizeof sighting.word) sighting = {wordAt(token), slot.value};
  return slot.value;
}

}  // namespace courselab
