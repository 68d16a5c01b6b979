#pragma once

#include <cstdint>
#include <span>

#include "core/text/message.hpp"

namespace courselab {

/// mulberry32 as JavaScript computes it when it was copied with slips.
struct GeneratorSlips {
  enum class Product : std::uint8_t { Imul, Float, FloatUnsigned, FloatUncut };
  enum class Scale : std::uint8_t { Right, Signed, OneLess, Half };

  /// A bit for each of the three shifts that is `>>`.
  std::uint8_t signedShifts = 0;
  Product first = Product::Imul;
  Product second = Product::Imul;
  Scale scale = Scale::Right;
  bool stepsAfterwards = false;

  double drawValue(std::uint32_t start, std::uint64_t index) const;
  Message description() const;
};

/// Every combination but the right one, fewest slips first.
std::span<const GeneratorSlips> allGeneratorSlips();

}  // namespace courselab
