#pragma once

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

  /// `keyBytes` must be readable at `token`, and a comma must follow it.
  [[gnu::always_inline]] double valueOf(const char* token, std::size_t length) {
    const std::uint64_t word = wordAt(token);
    Sighting& slot = sightings_[slotOf(word)];
    if (slot.word != word) [[unlikely]]
      return valueOfUnseen(token, length, slot);
    return slot.value;
  }

  /// Sets `failed` unless the token is a JSON number, finite and not negative.
  double convert(std::string_view token);

  bool failed = false;

 private:
  static_assert(std::endian::native == std::endian::little);
  static constexpr int slotBits = 12;

  /// Eight bytes that hold a short number, its comma and whatever followed. That saves cutting the number out.
  struct Sighting {
    /// No bytes are impossible, so an unused slot holds something true: "0,0,0,0,".
    std::uint64_t word = 0x2C302C302C302C30;
    double value = 0;
  };

  /// A number alone. Its comma is part of the key, so no spelling is the key of another or of an empty slot.
  struct Spelling {
    std::array<std::uint64_t, 3> key{};
    double value = 0;
  };

  static std::uint64_t wordAt(const char* text) {
    std::uint64_t word = 0;
    std::memcpy(&word, text, sizeof word);
    return word;
  }

  static std::size_t slotOf(std::uint64_t key) { return (key * 0x9E3779B97F4A7C15) >> (64 - slotBits); }

  double valueOfUnseen(const char* token, std::size_t length, Sighting& sighting);

  std::array<Sighting, 1 << slotBits> sightings_{};
  std::array<Spelling, 1 << slotBits> spellings_{};
};

}  // namespace courselab
