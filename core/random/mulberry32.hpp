#pragma once

#include <cstdint>

namespace courselab {

inline constexpr std::uint32_t mulberryIncrement = 0x6D2B79F5;

/// Every intermediate of one draw, named as in docs/model.md.
struct MulberrySteps {
  std::uint32_t s;
  std::uint32_t t;
  std::uint32_t u;
  std::uint32_t output;

  constexpr double value() const { return output * 0x1p-32; }
};

constexpr MulberrySteps mulberrySteps(std::uint32_t s) {
  const std::uint32_t t = (s ^ (s >> 15)) * (s | 1);
  const std::uint32_t u = (t + ((t ^ (t >> 7)) * (t | 61))) ^ t;
  return {s, t, u, u ^ (u >> 14)};
}

/// The state after `count` draws. It only ever grows by a constant, so any draw is one multiplication away.
constexpr std::uint32_t stateAfter(std::uint32_t start, std::uint64_t count) {
  return start + (static_cast<std::uint32_t>(count) * mulberryIncrement);
}

constexpr double drawValue(std::uint32_t start, std::uint64_t index) {
  return mulberrySteps(stateAfter(start, index + 1)).value();
}

}  // namespace courselab
