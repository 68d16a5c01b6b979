#include "core/audit/copy_candidates.hpp"

#include <tbb/parallel_for.h>

#include <bit>
#include <cmath>
#include <ranges>

#include "core/random/mulberry32.hpp"

namespace courselab {
namespace {

constexpr std::uint32_t sketchBits = 128;
/// Well over what rounding to frames does to a copy, and about what two good hands differ by.
constexpr double cellMs = 64;
constexpr std::uint32_t orderingCount = 48;
constexpr std::uint32_t keyBits = 24;
constexpr std::uint32_t neighbours = 16;
constexpr std::size_t candidateCount = 8;
/// Up to this many runs, every pair is compared.
constexpr std::size_t smallDay = 64;
constexpr std::uint32_t unplaced = UINT32_MAX;

std::uint64_t lowBits(std::uint32_t count) {
  return count >= 64 ? ~0ULL : (1ULL << count) - 1;
}

}  // namespace

CopyCandidates::CopyCandidates(std::span<const PressProfile* const> runs, std::span<const Hurdle> hurdles) {
  if (runs.size() <= smallDay) return;
  hurdles = hurdles.first(std::min<std::size_t>(hurdles.size(), sketchBits));
  sketches_.resize(runs.size());
  tbb::parallel_for(std::size_t{0}, runs.size(),
                    [&](std::size_t run) { sketches_[run] = sketchOf(*runs[run], hurdles); });
  orderings_.resize(orderingCount);
  tbb::parallel_for(0U, orderingCount, [&](std::uint32_t choice) {
    // A copy that was cut short has only the first bits. A long one gets fresh chances from the later ones.
    constexpr std::array lengths = {28U, 40U, 56U, 56U, 80U, 120U};
    orderings_[choice] = orderBy(choice, std::min<std::uint32_t>(lengths[choice % lengths.size()], hurdles.size()));
  });
}

/// The bits come from the change in lead between hurdles, so that a constant shift of a copy changes none.
CopyCandidates::Sketch CopyCandidates::sketchOf(const PressProfile& profile, std::span<const Hurdle> hurdles) {
  Sketch sketch;
  sketch.length = std::ranges::upper_bound(hurdles, profile.distance, {}, &Hurdle::edge) - hurdles.begin();
  double previous = 0;
  for (const auto& [press, hurdle] : aimedPresses(profile.presses, hurdles)) {
    const auto bit = static_cast<std::size_t>(hurdle - hurdles.data());
    const double lead = press.msAfter(hurdle->edge);
    const auto cell = static_cast<std::int64_t>(std::floor(((lead - previous) / cellMs) + drawValue(0, bit)));
    sketch.bits[bit / 64] |= static_cast<std::uint64_t>(cell & 1) << (bit % 64);
    previous = lead;
  }
  return sketch;
}

CopyCandidates::Ordering CopyCandidates::orderBy(std::uint32_t choice, std::uint32_t length) const {
  auto bits = std::ranges::to<std::vector>(std::views::iota(0U, length));
  std::ranges::sort(bits, {}, [&](std::uint32_t bit) { return drawValue(choice + 1, bit); });
  bits.resize(std::min(length, keyBits));

  std::vector<std::uint64_t> keys;
  for (std::uint32_t run = 0; run < sketches_.size(); ++run) {
    if (sketches_[run].length < length) continue;
    std::uint64_t key = 0;
    for (const std::uint32_t bit : bits) key = (key << 1) | ((sketches_[run].bits[bit / 64] >> (bit % 64)) & 1);
    keys.push_back((key << 32) | run);
  }
  std::ranges::sort(keys);
  Ordering ordering{{keys.begin(), keys.end()}, std::vector(sketches_.size(), unplaced)};
  for (std::uint32_t place = 0; place < keys.size(); ++place) ordering.places[ordering.runs[place]] = place;
  return ordering;
}

/// How many fewer bits differ than between two good hands, which differ in about three of eight.
float CopyCandidates::likeness(const Sketch& a, const Sketch& b) {
  const std::uint32_t shared = std::min(a.length, b.length);
  const int differing = std::popcount((a.bits[0] ^ b.bits[0]) & lowBits(shared)) +
                        std::popcount((a.bits[1] ^ b.bits[1]) & lowBits(std::max(shared, 64U) - 64));
  return ((0.375F * static_cast<float>(shared)) - static_cast<float>(differing)) /
         std::sqrt(static_cast<float>(shared + 1));
}

std::vector<std::uint32_t> CopyCandidates::earlierNeighbours(std::uint32_t run) const {
  std::vector<std::uint32_t> earlier(orderings_.size() * ((2 * neighbours) + 1));
  std::size_t count = 0;
  for (const Ordering& ordering : orderings_) {
    const std::uint32_t place = ordering.places[run];
    if (place == unplaced) continue;
    const std::size_t end = std::min<std::size_t>(place + neighbours + 1, ordering.runs.size());
    for (std::size_t at = place - std::min(place, neighbours); at < end; ++at) {
      // Half are earlier, in no order, so a branch would be guessed wrong half the time.
      earlier[count] = ordering.runs[at];
      count += ordering.runs[at] < run ? 1 : 0;
    }
  }
  earlier.resize(count);
  return earlier;
}

std::vector<std::uint32_t> CopyCandidates::before(std::uint32_t run) const {
  if (orderings_.empty()) return std::ranges::to<std::vector>(std::views::iota(0U, run));
  using Scored = std::pair<float, std::uint32_t>;
  std::array<Scored, candidateCount> best;
  best.fill({0, unplaced});
  for (const std::uint32_t other : earlierNeighbours(run)) {
    const Scored scored(likeness(sketches_[run], sketches_[other]), other);
    if (scored.first <= best.back().first || std::ranges::contains(best, scored)) continue;
    best.back() = scored;
    std::ranges::sort(best, std::greater());
  }
  std::vector<std::uint32_t> found;
  for (const auto& [score, other] : best) {
    if (other != unplaced) found.push_back(other);
  }
  std::ranges::sort(found);
  return found;
}

}  // namespace courselab
