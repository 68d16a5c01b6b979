#include "core/audit/machine_timing.hpp"

#include <array>
#include <cmath>

namespace courselab {
namespace {

/// Only steady presses survive a window narrower than this, whoever makes them.
constexpr double narrowWindowMs = 80;

struct Aim {
  /// Between the window's ends, or between the hurdle's edges.
  bool inWindow = false;
  double fraction = 0;
  /// Whether its lead is a distance, and so a shorter time at a higher speed.
  bool leadInMetres = false;

  double placeAt(const Hurdle& hurdle) const {
    return inWindow ? hurdle.opens + (fraction * (hurdle.closes - hurdle.opens))
                    : hurdle.edge + (fraction * (hurdle.farEdge - hurdle.edge));
  }

  float leadOf(const AimedPress& aimed) const {
    const double place = placeAt(*aimed.hurdle);
    return leadInMetres ? static_cast<float>(aimed.press.x() - place) : aimed.press.msAfter(place);
  }

  float msPerUnit(const AimedPress& aimed) const { return leadInMetres ? aimed.press.msPerMetre() : 1; }

  Message words() const {
    if (inWindow) return Message("aim.window", fraction * 100);
    return Message(leadInMetres ? "aim.distance" : "aim.time");
  }
};

constexpr std::array<Aim, 17> aims = {{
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
    {false, 0},
    {false, 0.5},
    {false, 1},
    {false, 0, true},
    {false, 0.5, true},
    {false, 1, true},
}};

/// How much the lead changes from each press to the next. It needs no centre, so every aim can be tried.
double roughness(const Aim& aim, std::span<const AimedPress> presses, double frameMs) {
  const auto most = static_cast<float>(frameMs + 15);
  float sum = 0;
  float previous = 0;
  for (const AimedPress& aimed : presses) {
    const float lead = aim.leadOf(aimed);
    sum += std::min(std::abs(lead - previous) * aim.msPerUnit(aimed), most);
    previous = lead;
  }
  return sum;
}

void addOffsets(const Aim& aim, std::span<const AimedPress> presses, double frameMs,
                std::vector<PressOffset>& offsets) {
  if (presses.empty()) return;
  std::vector<float> leads(presses.size());
  std::ranges::transform(presses, leads.begin(), [&](const AimedPress& aimed) { return aim.leadOf(aimed); });
  const float centre = centreOf(leads, (machineReach(frameMs) + 4) / aim.msPerUnit(presses[presses.size() / 2]));
  for (const AimedPress& aimed : presses) {
    offsets.push_back({aimed.press.x(), (aim.leadOf(aimed) - centre) * aim.msPerUnit(aimed)});
  }
}

}  // namespace

std::optional<Following> followsGeometry(const PressProfile& profile, std::span<const Hurdle> hurdles) {
  std::array<std::vector<AimedPress>, 2> kinds;
  for (const AimedPress& aimed : aimedPresses(profile.presses, hurdles)) {
    const double windowMs = (aimed.hurdle->closes - aimed.hurdle->opens) * aimed.press.msPerMetre();
    if (windowMs >= narrowWindowMs) kinds[aimed.hurdle->isHole ? 0 : 1].push_back(aimed);
  }
  if (kinds[0].size() < kinds[1].size()) std::swap(kinds[0], kinds[1]);

  Following following;
  for (const auto& presses : kinds) {
    // A few presses would agree with an aim and a lead that were fitted to them.
    if (presses.size() < 8) continue;
    std::array<double, aims.size()> fits{};
    std::ranges::transform(aims, fits.begin(),
                           [&](const Aim& aim) { return roughness(aim, presses, profile.frameMs); });
    const Aim& best = aims[std::ranges::min_element(fits) - fits.begin()];
    if (following.reference.empty()) following.reference = best.words();
    addOffsets(best, presses, profile.frameMs, following.offsets);
  }
  const auto steadiness = weighSteadiness(following.offsets, profile.frameMs, handScatterMs, machineLogOdds);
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
          profile.firstFrame, profile.presses.front().x()};
}

}  // namespace courselab
