#pragma once

#include <span>

#include "core/sim/footing.hpp"
#include "core/solve/tick_set.hpp"

namespace courselab {

/// Tighter than `maxBoxesLevel`, and only where there is a hazard or a floating box: each box there may be a ground of
/// its own, and flights are tried between every two.
inline constexpr std::size_t maxTangledBoxes = 64;

/// Ticks on which a runner can stand at one height, each leading to the next without a press.
struct Ground {
  Tick first = 0;
  Tick last = 0;
  double height = 0;
  /// Where floating boxes give several grounds the same ticks, they are numbered from the lowest.
  std::uint16_t level = 0;
  std::uint16_t levels = 1;
};

/// A course as a runner meets it at one frame rate: tick by tick instead of metre by metre.
class Relief {
 public:
  /// Both must outlive the relief.
  Relief(const Course& course, const Pace& pace);

  const Course& course() const { return *course_; }
  const Pace& pace() const { return *pace_; }
  const Physics& physics() const { return course_->rules().physics; }

  /// In order of ticks, then of level. The first is the start.
  std::span<const Ground> grounds() const { return grounds_; }
  /// The grounds that end at `tick` or later.
  std::span<const Ground> groundsFrom(Tick tick) const {
    std::span rest = grounds().subspan(firstGrounds_[static_cast<std::size_t>(std::max(tick, 0)) / groundBlock]);
    while (!rest.empty() && rest.front().last < tick) rest = rest.subspan(1);
    return rest;
  }
  /// The grounds that have a tick from `first` to `last`.
  std::span<const Ground> groundsIn(Tick first, Tick last) const;
  /// Where a runner stands who has just landed.
  const Ground& groundAt(Tick tick, double height) const;
  std::size_t indexOf(const Ground& ground) const { return static_cast<std::size_t>(&ground - grounds_.data()); }
  std::size_t levels() const { return levels_; }

  /// The top of the bottomless solid boxes at each tick. Like `tops`, it can be read 64 lanes past the finish.
  const double* floors() const { return floors_.data(); }
  /// The top of all boxes at each tick: a runner above it touches nothing.
  const double* tops() const { return tops_.empty() ? floors_.data() : tops_.data(); }
  /// At least the highest of `tops` in the 32 ticks from `tick` on.
  double skyline(Tick tick) const { return skyline_[static_cast<std::size_t>(tick) / skylineBlock]; }
  /// The ticks with a hazard or a floating box, where `floors` does not say all there is.
  const TickSet& tangled() const { return tangled_; }
  bool isTangled(Tick first, Tick last) const { return !tangles_.empty() && tangled_.span(first, last).count > 0; }
  /// The ticks at which a rising runner might be lifted onto a box.
  const TickSet& steps() const { return steps_; }

  /// Ends a frame for a runner who has flown from the height `before` to this tick.
  void meet(Runner& runner, double before, Tick tick) const;

  /// No runner is higher.
  double highestFlight(int airJumps) const { return highestFlights_[static_cast<std::size_t>(airJumps)]; }
  /// No flight with that many air jumps lasts more ticks.
  Tick longestFlight(int airJumps) const { return longestFlights_[static_cast<std::size_t>(airJumps)]; }

 private:
  struct Tangle {
    Tick last;
    Footing footing;
  };

  static constexpr std::size_t skylineBlock = 8;
  static constexpr std::size_t groundBlock = 16;

  void boundFlights();
  void indexGrounds();
  void raiseSkyline(Tick first, Tick last, double top);
  void addPlain(Tick first, Tick last, double floor);
  void addTangle(Tick first, Tick last, const Footing& footing);

  const Course* course_;
  const Pace* pace_;
  std::vector<Ground> grounds_;
  /// For each block of ticks, how many grounds end before it.
  std::vector<std::uint32_t> firstGrounds_;
  std::vector<Tangle> tangles_;
  std::vector<double> floors_;
  std::vector<double> tops_;
  std::vector<double> skyline_;
  std::vector<double> highestFlights_;
  std::vector<Tick> longestFlights_;
  TickSet tangled_;
  TickSet steps_;
  std::size_t levels_ = 1;
  double highestTop_ = 0;
};

/// Some ticks of a relief's grounds.
class GroundSet {
 public:
  explicit GroundSet(const Relief& relief) : levels_(relief.levels(), TickSet(relief.pace().finish())) {}

  bool contains(std::size_t level, Tick tick) const { return levels_[level].contains(tick); }
  void insert(const Ground& ground, Tick first, Tick last) { levels_[ground.level].assign(first, last, true); }
  void erase(const Ground& ground, Tick first, Tick last) { levels_[ground.level].assign(first, last, false); }
  const TickSet& level(std::size_t level) const { return levels_[level]; }

  /// The 64 ticks from `first` on, at any level.
  Lanes lanesAt(Tick first) const {
    Lanes lanes = 0;
    for (const TickSet& ticks : levels_) lanes |= ticks.lanesAt(first);
    return lanes;
  }

 private:
  std::vector<TickSet> levels_;
};

}  // namespace courselab
