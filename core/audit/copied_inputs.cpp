#include "core/audit/copied_inputs.hpp"

#include <cmath>
#include <numbers>

namespace courselab {
namespace {

constexpr double twoHandsMs = handScatterMs * std::numbers::sqrt2;
/// A press of the original with none of the copy's this near counts as missed by this much.
constexpr float missedMs = 200;

/// The offset of the copy at each of the original's presses, cut where the copy has been closest so far.
std::vector<PressOffset> closestStart(const PressProfile& copy, const PressProfile& original) {
  // Rounding to frames may also shift the whole copy by up to one of them.
  const auto reach = static_cast<float>(std::max(copy.frameMs, 10.0) + 12);
  std::vector<PressOffset> offsets;
  offsets.reserve(64);
  auto nearest = copy.presses.begin();
  int score = 0;
  int bestScore = 0;
  std::size_t bestLength = 0;
  for (const Press& press : original.presses) {
    if (press.x() > copy.distance || score < bestScore - 24) break;
    const auto gapOf = [&](const Press& each) { return std::abs(each.x() - press.x()); };
    while (nearest + 1 != copy.presses.end() && gapOf(nearest[1]) <= gapOf(nearest[0])) ++nearest;
    offsets.push_back({press.x(), std::clamp(nearest->msAfter(press.x()), -missedMs, missedMs)});
    score += std::abs(offsets.back().ms) <= reach ? 1 : -3;
    if (score > bestScore) {
      bestScore = score;
      bestLength = offsets.size();
    }
  }
  offsets.resize(bestLength);
  return offsets;
}

}  // namespace

double copyLogOdds(std::size_t runsOfDay) {
  return 4 + std::log10(static_cast<double>(runsOfDay));
}

std::optional<Following> followsRun(const PressProfile& copy, const PressProfile& original, double minLogOdds) {
  if (copy.presses.size() < minPresses) return std::nullopt;
  Following following{.offsets = closestStart(copy, original)};
  if (following.offsets.size() < minPresses) return std::nullopt;
  centreOffsets(following.offsets, copy.frameMs);
  // Another hand would also differ by the original's rounding to its frames, which a copy inherits.
  const double handMs = std::sqrt((twoHandsMs * twoHandsMs) + (original.frameMs * original.frameMs / 12));
  const auto steadiness = weighSteadiness(following.offsets, copy.frameMs, handMs, minLogOdds);
  if (!steadiness) return std::nullopt;
  following.steadiness = *steadiness;
  return following;
}

Finding copiedInputsFinding(const Following& following, const PressProfile& copy, const Message& original,
                            double minLogOdds) {
  const auto [scatterMs, logOdds, presses, close] = following.steadiness;
  return {FindingCode::CopiedInputs,
          Message("finding.copiedInputs", close, presses, original, scatterMs, twoHandsMs, logOdds, minLogOdds),
          copy.firstFrame, copy.firstX};
}

}  // namespace courselab
