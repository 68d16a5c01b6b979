#include "core/trace/difference.hpp"

#include <fmt/format.h>

#include <bit>
#include <cmath>

namespace courselab {

Message causeTitle(Cause cause) {
  static constexpr std::array keys = {
      "trace.cause.wrongDay",  "trace.cause.missingXor",    "trace.cause.notReseeded", "trace.cause.wrongGenerator",
      "trace.cause.unseeded",  "trace.cause.skippedDraw",   "trace.cause.extraDraw",   "trace.cause.reorderedDraws",
      "trace.cause.sameDraws", "trace.cause.stateDiverged", "trace.cause.unknown"};
  return Message(keys[static_cast<std::size_t>(cause)]);
}

std::optional<std::uint64_t> NumberPair::ulps() const {
  if (std::isnan(a) || std::isnan(b)) return std::nullopt;
  const auto magnitude = [](double number) { return std::bit_cast<std::uint64_t>(std::abs(number)); };
  if (std::signbit(a) != std::signbit(b)) return magnitude(a) + magnitude(b);
  return std::max(magnitude(a), magnitude(b)) - std::min(magnitude(a), magnitude(b));
}

bool NumberPair::differsByRounding() const {
  return std::abs(a - b) <= 1e-12 * std::max({1.0, std::abs(a), std::abs(b)}) && std::isfinite(a - b);
}

std::string bitsText(double number) {
  return fmt::format("0x{:016X}", std::bit_cast<std::uint64_t>(number));
}

Message Difference::place() const {
  const Message within = frame  ? Message("trace.place.frame", *frame)
                         : draw ? Message("trace.place.draw", segment.value_or(0), *draw)
                                : Message("trace.place.segment", segment.value_or(0));
  return attempt == 0 ? within : Message("trace.place.attempt", attempt, within);
}

Difference Difference::mirrored() && {
  blamed = blamed == Side::A ? Side::B : Side::A;
  std::swap(eventA, eventB);
  for (NumberPair& pair : numbers) std::swap(pair.a, pair.b);
  return std::move(*this);
}

}  // namespace courselab
