#include "core/trace/generator_slips.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "core/random/mulberry32.hpp"

namespace courselab {
namespace {

using Product = GeneratorSlips::Product;
using Scale = GeneratorSlips::Scale;

double asSigned(std::uint32_t word) {
  return static_cast<std::int32_t>(word);
}

/// JavaScript's `number | 0`.
std::uint32_t cutToWord(double number) {
  return static_cast<std::uint32_t>(static_cast<std::int64_t>(std::fmod(number, 0x1p32)));
}

/// `plus + a × b`. A product of doubles loses its low bits past 2⁵³.
std::uint32_t multiplyAdd(Product how, std::uint32_t a, std::uint32_t b, std::uint32_t plus) {
  switch (how) {
    case Product::Imul:
      return plus + (a * b);
    case Product::Float:
      return plus + cutToWord(asSigned(a) * asSigned(b));
    case Product::FloatUnsigned:
      return plus + cutToWord(static_cast<double>(a) * b);
    default:
      return cutToWord(asSigned(plus) + (asSigned(a) * asSigned(b)));
  }
}

std::vector<Message> slipsIn(const GeneratorSlips& slips) {
  std::vector<Message> found;
  if (slips.signedShifts != 0) found.emplace_back("trace.slip.shift");
  if (slips.first != Product::Imul || slips.second != Product::Imul) found.emplace_back("trace.slip.product");
  if (slips.scale == Scale::Signed) found.emplace_back("trace.slip.signed");
  if (slips.scale == Scale::OneLess || slips.scale == Scale::Half) found.emplace_back("trace.slip.divisor");
  if (slips.stepsAfterwards) found.emplace_back("trace.slip.late");
  return found;
}

}  // namespace

double GeneratorSlips::drawValue(std::uint32_t start, std::uint64_t index) const {
  const auto fold = [this](std::uint32_t word, int which, int bits) {
    const bool keepsSign = ((signedShifts >> which) & 1) != 0;
    return word ^ (keepsSign ? static_cast<std::uint32_t>(static_cast<std::int32_t>(word) >> bits) : word >> bits);
  };
  const std::uint32_t s = stateAfter(start, stepsAfterwards ? index : index + 1);
  const std::uint32_t t = multiplyAdd(first, fold(s, 0, 15), s | 1, 0);
  const std::uint32_t output = fold(multiplyAdd(second, fold(t, 1, 7), t | 61, t) ^ t, 2, 14);
  if (scale == Scale::Signed) return asSigned(output) / 0x1p32;
  return output / (scale == Scale::OneLess ? 0x1p32 - 1 : scale == Scale::Half ? 0x1p31 : 0x1p32);
}

Message GeneratorSlips::description() const {
  const auto join = [](const Message& some, const Message& more) {
    return some.empty() ? more : Message("trace.slip.and", some, more);
  };
  return std::ranges::fold_left(slipsIn(*this), Message(), join);
}

std::span<const GeneratorSlips> allGeneratorSlips() {
  static const std::vector<GeneratorSlips> all = [] {
    std::vector<GeneratorSlips> list;
    // Every combination, counted in mixed radix: libc++ has no cartesian_product.
    constexpr int count = 8 * 3 * 4 * 4 * 2;
    list.reserve(count);
    for (int n = 0; n < count; ++n) {
      list.push_back({static_cast<std::uint8_t>(n / 96), static_cast<Product>(n / 32 % 3),
                      static_cast<Product>(n / 8 % 4), static_cast<Scale>(n / 2 % 4), n % 2 != 0});
    }
    std::ranges::stable_sort(list, {}, [](const GeneratorSlips& slips) { return slipsIn(slips).size(); });
    list.erase(list.begin());
    return list;
  }();
  return all;
}

}  // namespace courselab
