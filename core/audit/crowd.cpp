#include "core/audit/crowd.hpp"

#include <cmath>
#include <numeric>
#include <set>

namespace courselab {
namespace {

/// The longest runs cover the most course, and more than this would not place a spot usefully better.
constexpr std::size_t maxMembers = 120;
constexpr double minOthers = 3;
constexpr double spotReachMs = 160;
/// A spot known no better than this cannot tell a machine from a hand.
constexpr double maxSpotErrorMs = 12;
/// Where everyone is this steady, the course leaves no choice.
constexpr double forcedSpreadMs = 14;

}  // namespace

Crowd::Crowd(std::vector<const PressProfile*> members) : members_(std::move(members)) {
  std::ranges::stable_sort(members_, std::greater(), &PressProfile::distance);
  members_.resize(std::min(members_.size(), maxMembers));
  habits_.resize(members_.size());
  findSpots();
  for (std::uint32_t member = 0; member < members_.size(); ++member) {
    forEachSpotOf(*members_[member], [&](std::size_t spot, const Press& press) {
      spots_[spot].votes.push_back({member, press.msAfter(spots_[spot].place.x())});
    });
  }
  weighVotes();
  for (int round = 0; round < 2; ++round) {
    learnHabits();
    weighVotes();
  }
}

/// Takes the place with the most presses near it, then the next that is clear of those taken, and so on.
void Crowd::findSpots() {
  std::vector<Press> all;
  for (const PressProfile* member : members_) all.insert(all.end(), member->presses.begin(), member->presses.end());
  std::ranges::stable_sort(all, {}, &Press::x);
  std::vector<std::pair<std::size_t, std::size_t>> bunches;
  for (std::size_t first = 0, last = 0; first < all.size(); ++first) {
    const std::size_t before = last;
    last = std::max(last, first + 1);
    while (last < all.size() && all[last].msAfter(all[first].x()) < spotReachMs) ++last;
    if (last > before && static_cast<double>(last - first) >= minOthers)
      bunches.emplace_back(last - first, (first + last) / 2);
  }
  std::ranges::sort(bunches, std::greater());
  std::set<std::size_t> taken;
  for (const auto& [size, middle] : bunches) {
    const auto isNear = [&](std::size_t other) {
      return std::abs(all[middle].msAfter(all[other].x())) < 1.5 * spotReachMs;
    };
    const auto next = taken.lower_bound(middle);
    if ((next == taken.end() || !isNear(*next)) && (next == taken.begin() || !isNear(*std::prev(next))))
      taken.insert(middle);
  }
  for (const std::size_t middle : taken) spots_.push_back({all[middle]});
}

/// Visits each spot with the run's first press in its reach. The nearest would make a busy hand look steady.
template <class Visit>
void Crowd::forEachSpotOf(const PressProfile& profile, Visit visit) const {
  std::size_t spot = 0;
  for (const Press& press : profile.presses) {
    while (spot < spots_.size() && press.msAfter(spots_[spot].place.x()) > spotReachMs) ++spot;
    if (spot == spots_.size()) return;
    if (press.msAfter(spots_[spot].place.x()) >= -spotReachMs) visit(spot++, press);
  }
}

void Crowd::add(Sums& sums, const Vote& vote, double sign) const {
  if (vote.weight == 0) return;
  const double ms = vote.ms - habits_[vote.member].lagMs;
  sums.count += sign;
  sums.weight += sign * vote.weight;
  sums.weighted += sign * vote.weight * ms;
  sums.squares += sign * ms * ms;
}

Crowd::Sums Crowd::sumsWithout(const Spot& spot, std::size_t member) const {
  Sums sums = spot.sums;
  const auto vote = std::ranges::lower_bound(spot.votes, member, {}, &Vote::member);
  if (vote != spot.votes.end() && vote->member == member) add(sums, *vote, -1);
  return sums;
}

/// A steadier player says more about where a spot is. A press far off for its player was meant for something else.
void Crowd::weighVotes() {
  for (Spot& spot : spots_) {
    const double centre = std::exchange(spot.sums, {}).mean();
    for (Vote& vote : spot.votes) {
      const auto [lagMs, scatterMs] = habits_[vote.member];
      const bool stray = std::abs(vote.ms - lagMs - centre) > (3 * scatterMs) + 15;
      vote.weight = stray ? 0 : static_cast<float>(1 / (scatterMs * scatterMs));
      add(spot.sums, vote, 1);
    }
  }
}

void Crowd::learnHabits() {
  std::vector<std::vector<float>> offsets(members_.size());
  for (const Spot& spot : spots_) {
    for (const Vote& vote : spot.votes) {
      Sums others = spot.sums;
      add(others, vote, -1);
      if (others.count >= minOthers) offsets[vote.member].push_back(static_cast<float>(vote.ms - others.mean()));
    }
  }
  for (std::size_t member = 0; member < members_.size(); ++member) {
    if (offsets[member].size() < 10) continue;
    const double lagMs = centreOf(offsets[member], 100);
    double deviations = 0;
    for (const float ms : offsets[member]) deviations += std::abs(ms - lagMs);
    // A normal error's SD is 1.25 times its mean size, which strays disturb less than they do its square.
    habits_[member] = {lagMs, std::max(1.25 * deviations / static_cast<double>(offsets[member].size()), 15.0)};
  }
}

std::optional<Following> Crowd::followedBy(const PressProfile& profile, const PressProfile* source) const {
  const std::size_t member = std::ranges::find(members_, source) - members_.begin();
  Following following{Message("aim.crowd")};
  forEachSpotOf(profile, [&](std::size_t spot, const Press& press) {
    const Sums others = sumsWithout(spots_[spot], member);
    if (others.count < minOthers) return;
    const double errorMs = 1 / std::sqrt(others.weight);
    const double variance = (others.squares - (others.count * others.mean() * others.mean())) / (others.count - 1);
    if (errorMs > maxSpotErrorMs || variance < forcedSpreadMs * forcedSpreadMs) return;
    following.offsets.push_back({press.x(), static_cast<float>(press.msAfter(spots_[spot].place.x()) - others.mean()),
                                 static_cast<float>(errorMs)});
  });
  centreOffsets(following.offsets, profile.frameMs);
  const auto steadiness = weighSteadiness(following.offsets, profile.frameMs, handScatterMs, machineLogOdds);
  if (!steadiness) return std::nullopt;
  following.steadiness = *steadiness;
  return following;
}

}  // namespace courselab
