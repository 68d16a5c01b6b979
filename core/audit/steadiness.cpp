#include "core/audit/steadiness.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>

namespace courselab {
namespace {

// Scatters, as multiples of the hand's.
constexpr std::array machineScatters = {0.47, 0.3, 0.12};
constexpr std::array handScatters = {1.0, 1.5, 2.3, 4.0};
/// A press made for some other reason falls anywhere in about this time.
constexpr double strayRangeMs = 300;
constexpr std::array strayShares = {0.01, 0.1, 0.3};

/// The density of a normal error plus a rounding to the frame.
double densityAt(double ms, double scatterMs, double frameMs) {
  const double scale = 1 / (scatterMs * std::numbers::sqrt2);
  return (std::erf((ms + (frameMs / 2)) * scale) - std::erf((ms - (frameMs / 2)) * scale)) / (2 * frameMs);
}

double logLikelihood(std::span<const PressOffset> offsets, double scatterMs, double frameMs) {
  std::array<double, strayShares.size()> logs{};
  // Taking the logarithm of a product saves most of them. Thirty-two densities cannot underflow.
  for (; !offsets.empty(); offsets = offsets.subspan(std::min<std::size_t>(offsets.size(), 32))) {
    std::array<double, strayShares.size()> products{1, 1, 1};
    for (const PressOffset& offset : offsets.first(std::min<std::size_t>(offsets.size(), 32))) {
      const double scatter = std::sqrt((scatterMs * scatterMs) + (offset.errorMs * offset.errorMs));
      const double density = densityAt(offset.ms, scatter, frameMs);
      for (std::size_t i = 0; i < products.size(); ++i) {
        products[i] *= ((1 - strayShares[i]) * density) + (strayShares[i] / strayRangeMs);
      }
    }
    for (std::size_t i = 0; i < logs.size(); ++i) logs[i] += std::log10(products[i]);
  }
  return std::ranges::max(logs);
}

}  // namespace

double machineReach(double frameMs) {
  return (frameMs / 2) + 8;
}

float centreOf(std::span<float> values, double reach) {
  if (values.empty()) return 0;
  const auto middle = values.begin() + static_cast<std::ptrdiff_t>(values.size() / 2);
  std::ranges::nth_element(values, middle);
  double centre = *middle;
  for (int round = 0; round < 4; ++round) {
    double sum = 0;
    double count = 0;
    for (const float value : values) {
      const double weight = std::abs(value - centre) <= reach ? 1 : 0;
      sum += weight * value;
      count += weight;
    }
    if (count == 0 || std::exchange(centre, sum / count) == sum / count) break;
  }
  return static_cast<float>(centre);
}

void centreOffsets(std::span<PressOffset> offsets, double frameMs) {
  std::vector<float> values(offsets.size());
  std::ranges::transform(offsets, values.begin(), &PressOffset::ms);
  const float centre = centreOf(values, machineReach(frameMs) + 4);
  for (PressOffset& offset : offsets) offset.ms -= centre;
}

std::optional<Steadiness> weighSteadiness(std::span<const PressOffset> offsets, double frameMs, double handMs,
                                          double minLogOdds) {
  const auto isClose = [reach = machineReach(frameMs)](const PressOffset& each) {
    return std::abs(each.ms) <= reach + each.errorMs;
  };
  const auto close = static_cast<std::size_t>(std::ranges::count_if(offsets, isClose));
  if (close < minPresses || 2 * close <= offsets.size()) return std::nullopt;

  const auto fitOf = [&](double multiple) { return logLikelihood(offsets, multiple * handMs, frameMs); };
  double machine = fitOf(machineScatters.front());
  double hand = fitOf(handScatters.front());
  if (machine - hand < std::min(minLogOdds, 0.0)) return std::nullopt;
  for (const double multiple : std::span(machineScatters).subspan(1)) machine = std::max(machine, fitOf(multiple));
  for (const double multiple : std::span(handScatters).subspan(1)) hand = std::max(hand, fitOf(multiple));
  if (machine - hand < minLogOdds) return std::nullopt;

  Steadiness found{.scatterMs = 1, .logOdds = machine - hand, .presses = offsets.size(), .close = close};
  for (double best = fitOf(1 / handMs);; ++found.scatterMs) {
    const double next = fitOf((found.scatterMs + 1) / handMs);
    if (next <= best || found.scatterMs >= handMs) return found;
    best = next;
  }
}

}  // namespace courselab
