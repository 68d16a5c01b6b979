#pragma once

#include "core/solve/scan.hpp"

namespace courselab {

/// All seeds lie on one cycle of the generator, so two days can take the same draws.
struct Overlap {
  /// Draw 0 of `follower` is draw `shift` of `leader`.
  Seed leader = 0;
  Seed follower = 0;
  std::uint32_t shift = 0;
  std::size_t sharedDraws = 0;
  /// Whether each shared draw has the same role on both days, so that the same run of terrain comes again.
  bool sameRoles = false;

  /// Draws in other roles, years apart, are only a curiosity.
  bool worthWarning() const { return sameRoles || std::max(leader, follower) - std::min(leader, follower) <= 10'000; }
  bool involves(Seed day) const { return day == leader || day == follower; }
  bool operator==(const Overlap&) const = default;
};

/// The overlaps among these days, at most eight for each leader. None for a script with its own generator.
std::vector<Overlap> findOverlaps(const Game& game, std::span<const DaySummary> days);

/// The overlaps of these days with each other and with any day of 2000 to 2099. Other days are left out for a script
/// and for days of over 100,000 draws, whose courses take too long to make.
std::vector<Overlap> findOverlapsInCentury(const GamePtr& game, std::span<const DaySummary> days);

Message describe(const Overlap& overlap);

}  // namespace courselab
