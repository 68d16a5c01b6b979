#include "core/audit/machine_timing.hpp"

#include <array>
#include <cmath>

namespace courselab {
namespace {

struct Aim {
  /// Between the window's ends, or between the obstacle's edges.
  bool inWindow = false;
  double fraction = 0;

  float lagOf(const AimedPress& aimed) const {
    const Hurdle& hurdle = *aimed.hurdle;
    return aimed.press.msAfter(inWindow ? hurdle.opens + (fraction * (hurdle.closes - hurdle.opens))
                                        : hurdle.edge + (fraction * (hurdle.farEdge - hurdle.edge)));
  }

  Message words() const { return inWindow ? Message("aim.window", fraction * 100) : Message("aim.lead"); }
};

/// Of aims that fit alike, the first is named.
constexpr auto aims = std::to_array<Aim>({{false, 0},
                                          {true, 0.5},
                                          {true, 0},
                                          {true, 1},
                                          {true, 0.1},
                                          {true, 0.2},
                                          {true, 0.3},
                                          {true, 0.4},
                                          {true, 0.6},
                                          {true, 0.7},
                                          {true, 0.8},
                                          {true, 0.9},
                                          {false, 0.5},
                                          {false, 1}});

/// The aim whose lag changes least from each press to the next. That needs no fitting, so every aim can be tried.
const Aim& smoothestAim(std::span<const AimedPress> presses, double frameMs) {
  const auto most = static_cast<float>(frameMs + 15);
  std::array<float, aims.size()> roughness{};
  std::array<float, aims.size()> previous{};
  for (const AimedPress& aimed : presses) {
    std::array<float, aims.size()> lags{};
    std::ranges::transform(aims, lags.begin(), [&](const Aim& aim) { return aim.lagOf(aimed); });
    for (std::size_t i = 0; i < aims.size(); ++i) roughness[i] += std::min(std::abs(lags[i] - previous[i]), most);
    previous = lags;
  }
  return aims[std::ranges::min_element(roughness) - roughness.begin()];
}

/// A lag of so many milliseconds and so many metres, which take less time as the run speeds up.
struct Lag {
  double ms = 0;
  double metres = 0;

  double at(const Press& press) const { return ms + (metres * press.msPerMetre()); }
};

/// Starts from the centres of the run's two halves, then fits the presses that are near by least squares.
Lag fitLag(std::span<const AimedPress> presses, std::span<const float> lags, double reach) {
  // Keeps the metres near zero when the speed hardly changes.
  constexpr double ridge = 20;
  std::vector<float> scratch(lags.begin(), lags.end());
  const std::size_t half = lags.size() / 2;
  const double early = centreOf(std::span(scratch).first(half), reach);
  const double late = centreOf(std::span(scratch).subspan(half), reach);
  const double earlyPace = presses[half / 2].press.msPerMetre();
  const double change = presses[half + (half / 2)].press.msPerMetre() - earlyPace;
  Lag lag{.metres = (late - early) * change / ((change * change) + 1)};
  lag.ms = early - (lag.metres * earlyPace);
  for (int round = 0; round < 3; ++round) {
    double count = 0, paces = 0, sum = 0, paceSquares = 0, products = 0;
    for (std::size_t i = 0; i < lags.size(); ++i) {
      const auto near = static_cast<double>(std::abs(lags[i] - lag.at(presses[i].press)) <= reach);
      const double pace = near * presses[i].press.msPerMetre();
      count += near;
      paces += pace;
      sum += near * lags[i];
      paceSquares += pace * pace;
      products += pace * lags[i];
    }
    if (count == 0) break;
    lag.metres = (products - (paces * sum / count)) / (paceSquares - (paces * paces / count) + ridge);
    lag.ms = (sum - (lag.metres * paces)) / count;
  }
  return lag;
}

void addOffsets(const Aim& aim, std::span<const AimedPress> presses, double frameMs,
                std::vector<PressOffset>& offsets) {
  std::vector<float> lags(presses.size());
  std::ranges::transform(presses, lags.begin(), [&](const AimedPress& aimed) { return aim.lagOf(aimed); });
  const Lag lag = fitLag(presses, lags, machineReach(frameMs) + 4);
  for (std::size_t i = 0; i < lags.size(); ++i) {
    const auto& [press, hurdle] = presses[i];
    offsets.push_back({press.x(), static_cast<float>(lags[i] - lag.at(press)), aim.inWindow ? hurdle->errorMs : 0});
  }
}

}  // namespace

std::optional<Following> followsGeometry(const PressProfile& profile, std::span<const Hurdle> hurdles,
                                         double minLogOdds) {
  std::array<std::vector<AimedPress>, 2> kinds;
  for (const AimedPress& aimed : aimedPresses(profile.presses, hurdles)) {
    if (!aimed.isForced()) kinds[aimed.hurdle->isHole ? 0 : 1].push_back(aimed);
  }
  if (kinds[0].size() < kinds[1].size()) std::swap(kinds[0], kinds[1]);

  Following following;
  for (const auto& presses : kinds) {
    // A few presses would agree with an aim and a lead that were fitted to them.
    if (presses.size() < 12) continue;
    const Aim& best = smoothestAim(presses, profile.frameMs);
    if (following.reference.empty()) following.reference = best.words();
    addOffsets(best, presses, profile.frameMs, following.offsets);
  }
  const auto steadiness = weighSteadiness(following.offsets, profile.frameMs, handScatterMs, minLogOdds);
  if (!steadiness) return std::nullopt;
  following.steadiness = *steadiness;
  std::ranges::sort(following.offsets, {}, &PressOffset::x);
  return following;
}

Finding machineTimingFinding(const Following& following, const PressProfile& profile) {
  const auto [scatterMs, logOdds, presses, close] = following.steadiness;
  return {FindingCode::MachineTiming,
          Message("finding.machineTiming", close, presses, following.reference, scatterMs, handScatterMs, logOdds,
                  machineLogOdds),
          profile.firstFrame, profile.firstX};
}

}  // namespace courselab
