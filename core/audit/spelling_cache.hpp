#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace courselab {

/// Remembers the values of number spellings that it has converted.
class SpellingCache {
 public:
  /// Room for any double and its comma.
  static constexpr std::size_t keyBytes = 24;

  static SpellingCache& ofThisThread();

  /// `keyBytes` must be readable at `token`, and a comma must follow it. The comma is part of the key, so no
  /// spelling is the key of another or of an empty slot.
  [[gnu::always_inline]] double valueOf(const char* token, std::size_t length) {
    if (length >= 8) [[unlikely]]
      return valueOfLong(token, length);
    const std::uint64_t key = bytesUpTo(token, length);
    Short& slot = short_[slotOf(key)];
    if (slot.key != key) [[unlikely]] {
      const double value = convert({token, length});
      if (failed) return 0;
      slot = {key, value};
    }
    return slot.value;
  }

  /// Sets `failed` unless the token is a JSON number, finite and not negative.
  double convert(std::string_view token);

  bool failed = false;

 private:
  static_assert(std::endian::native == std::endian::little);
  static constexpr int slotBits = 12;

  struct Short {
    std::uint64_t key = 0;
    double value = 0;
  };
  struct Long {
    std::array<std::uint64_t, 3> key{};
    double value = 0;
  };

  /// The bytes from the first to `last`, which is under 8.
  static std::uint64_t bytesUpTo(const char* text, std::size_t last) {
    std::uint64_t word = 0;
    std::memcpy(&word, text, sizeof word);
    return word & (~0ULL >> (56 - (8 * last)));
  }

  static std::size_t slotOf(std::uint64_t key) { return (key * 0x9E3779B97F4A7C15) >> (64 - slotBits); }

  double valueOfLong(const char* token, std::size_t length);

  std::array<Short, 1 << slotBits> short_{};
  std::array<Long, 1 << slotBits> long_{};
};

}  // namespace courselab
