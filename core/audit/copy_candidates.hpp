#pragma once

#include <array>

#include "core/audit/hurdles.hpp"

namespace courselab {

/// Finds the runs of one day that a run may have been copied from, at a cost for each run that does not grow with
/// their number. Each run is boiled down to a bit for each hurdle, which a few milliseconds seldom change and another
/// hand often does. Runs are sorted by many random choices of those bits, and only neighbours are compared.
class CopyCandidates {
 public:
  /// The earliest run first.
  CopyCandidates(std::span<const PressProfile* const> runs, std::span<const Hurdle> hurdles);

  /// A few of the runs before this one, the earliest first.
  std::vector<std::uint32_t> before(std::uint32_t run) const;

 private:
  struct Sketch {
    std::array<std::uint64_t, 2> bits{};
    /// The hurdles that the run reached.
    std::uint32_t length = 0;
  };

  struct Ordering {
    std::vector<std::uint32_t> runs;
    /// For each run, its place in `runs`, unless it is too short to be there.
    std::vector<std::uint32_t> places;
  };

  static Sketch sketchOf(const PressProfile& profile, std::span<const Hurdle> hurdles);
  static float likeness(const Sketch& a, const Sketch& b);
  Ordering orderBy(std::uint32_t choice, std::uint32_t length) const;
  std::vector<std::uint32_t> earlierNeighbours(std::uint32_t run) const;

  std::vector<Sketch> sketches_;
  std::vector<Ordering> orderings_;
};

}  // namespace courselab
