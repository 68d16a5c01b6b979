#pragma once

#include "core/audit/machine_timing.hpp"

namespace courselab {

/// Where the players of one day press. It is learnt from their presses alone, so it holds under any physics.
class Crowd {
 public:
  /// The members must have played independently, so copies are no members. They must outlive the crowd.
  explicit Crowd(std::vector<const PressProfile*> members);

  /// Whether a run keeps to the crowd's spots like a machine. `source` is the run itself, or the one that it copies;
  /// its presses are left out of the crowd.
  std::optional<Following> followedBy(const PressProfile& profile, const PressProfile* source) const;

 private:
  /// One member's press at a spot, in ms after the spot's place.
  struct Vote {
    std::uint32_t member = 0;
    float ms = 0;
    float weight = 0;
  };

  struct Sums {
    double count = 0;
    double weight = 0;
    double weighted = 0;
    double squares = 0;

    double mean() const { return weight > 0 ? weighted / weight : 0; }
  };

  struct Spot {
    Press place;
    /// In order of member.
    std::vector<Vote> votes;
    Sums sums;
  };

  struct Habit {
    double lagMs = 0;
    double scatterMs = 50;
  };

  void findSpots();
  void learnHabits();
  void weighVotes();
  void add(Sums& sums, const Vote& vote, double sign) const;
  Sums sumsWithout(const Spot& spot, std::size_t member) const;
  template <class Visit>
  void forEachSpotOf(const PressProfile& profile, Visit visit) const;

  std::vector<const PressProfile*> members_;
  std::vector<Habit> habits_;
  std::vector<Spot> spots_;
};

}  // namespace courselab
