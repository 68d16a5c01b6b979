#include "core/audit/day_audit.hpp"

#include <tbb/parallel_for.h>

#include <ranges>
#include <unordered_map>

#include "core/audit/copied_inputs.hpp"
#include "core/audit/copy_candidates.hpp"
#include "core/audit/crowd.hpp"

namespace courselab {
namespace {

/// By `submittedAt`, then by input order, which also settles what a missing or coarse time leaves open.
void sortByArrival(std::vector<TimedRun*>& runs) {
  std::vector<std::pair<Instant, TimedRun*>> arrivals;
  Instant latest = Instant::min();
  for (TimedRun* run : runs) {
    const auto& at = run->entry.submittedAt;
    arrivals.emplace_back(at ? std::clamp(latest, *at, *at + run->submittedPrecision) : latest, run);
    latest = std::max(latest, arrivals.back().first);
  }
  std::ranges::stable_sort(arrivals, {}, &std::pair<Instant, TimedRun*>::first);
  std::ranges::copy(arrivals | std::views::values, runs.begin());
}

class DayAudit {
 public:
  DayAudit(std::vector<TimedRun*> runs, const Course& course, Progress& progress)
      : hurdles_(hurdlesOf(course)), minCopyOdds_(copyLogOdds(runs.size())), progress_(progress) {
    sortByArrival(runs);
    std::unordered_map<std::string_view, std::uint32_t> byKey;
    for (TimedRun* run : runs) {
      const auto [known, added] = byKey.emplace(run->entry.key, plays_.size());
      if (added) plays_.push_back({.source = known->second});
      plays_[known->second].uploads.push_back(run);
    }
    // The order matters: bots and copies must be out of the crowd before an honest run is held against it.
    if (!course.game->hasOwnStep()) {
      dropForcedPresses();
      findGeometryBots(course);
    }
    findCopies();
    findCrowdBots();
    for (const Play& play : plays_) report(play);
  }

 private:
  /// One recording, however often it was uploaded.
  struct Play {
    std::vector<TimedRun*> uploads;
    std::optional<Following> machine;
    std::optional<Following> copy;
    /// The play that it follows, and the first of the chain, which is itself when it follows none.
    std::uint32_t original = 0;
    std::uint32_t source = 0;

    const AuditEntry& entry() const { return uploads.front()->entry; }
    const PressProfile& profile() const { return uploads.front()->profile; }
    /// In slow motion a hand is as steady as a machine, by the game's clock.
    bool isSlow() const { return hasFinding(entry().findings, FindingCode::SlowMotion); }
  };

  void forEachPlay(auto visit) {
    tbb::parallel_for(0U, static_cast<std::uint32_t>(plays_.size()), [&](std::uint32_t index) {
      progress_.advance(0);
      visit(plays_[index], index);
    });
  }

  void dropForcedPresses() {
    forEachPlay([&](Play& play, std::uint32_t) {
      std::vector<Press>& presses = play.uploads.front()->profile.presses;
      std::vector<float> forced;
      for (const AimedPress& aimed : aimedPresses(presses, hurdles_)) {
        if (aimed.isForced()) forced.push_back(aimed.press.x());
      }
      std::erase_if(presses, [&](const Press& press) { return std::ranges::binary_search(forced, press.x()); });
    });
  }

  /// The solver is asked only on a day when some run is about as likely a machine's as a hand's.
  void findGeometryBots(const Course& course) {
    constexpr double doubtfulLogOdds = -1.5;
    forEachPlay([&](Play& play, std::uint32_t) {
      if (!play.isSlow()) play.machine = followsGeometry(play.profile(), hurdles_, doubtfulLogOdds);
    });
    const auto isDoubtful = [](const Play& play) {
      return play.machine && play.machine->steadiness.logOdds < machineLogOdds;
    };
    auto doubtful = plays_ | std::views::filter(isDoubtful);
    if (doubtful.empty()) return;
    const double distance =
        std::ranges::max(doubtful | std::views::transform([](const Play& play) { return play.profile().distance; }));
    const std::vector<Hurdle> solved = solvedHurdlesOf(course, distance);
    forEachPlay([&](Play& play, std::uint32_t) {
      if (isDoubtful(play)) play.machine = followsGeometry(play.profile(), solved);
    });
  }

  /// A good hand comes close to a bot that aims where it does, so bots are nobody's original.
  void findCopies() {
    std::vector<std::uint32_t> hands;
    std::vector<const PressProfile*> profiles;
    for (std::uint32_t index = 0; index < plays_.size(); ++index) {
      if (plays_[index].machine) continue;
      hands.push_back(index);
      profiles.push_back(&plays_[index].profile());
    }
    const CopyCandidates candidates(profiles, hurdles_);
    forEachPlay([&](Play& play, std::uint32_t index) {
      if (play.machine) return;
      for (const std::uint32_t other : candidates.before(std::ranges::lower_bound(hands, index) - hands.begin())) {
        play.copy = followsRun(play.profile(), *profiles[other], minCopyOdds_);
        play.original = hands[other];
        if (play.copy) return;
      }
    });
    for (Play& play : plays_) {
      if (play.copy) play.source = plays_[play.original].source;
    }
  }

  void findCrowdBots() {
    std::vector<const PressProfile*> members;
    for (const Play& play : plays_) {
      if (!play.machine && !play.copy) members.push_back(&play.profile());
    }
    const Crowd crowd(std::move(members));
    forEachPlay([&](Play& play, std::uint32_t) {
      if (play.isSlow()) return;
      auto found = crowd.followedBy(play.profile(), &plays_[play.source].profile());
      // Of two references that tell on a run, the clearer is shown.
      if (found && (!play.machine || found->steadiness.logOdds > play.machine->steadiness.logOdds))
        play.machine = std::move(found);
    });
  }

  void report(const Play& play) {
    const Play& source = plays_[play.source];
    const bool ownPlay = !play.entry().name.empty() && play.entry().name == source.entry().name;
    // Two bots with one aim agree without copying, and a good hand can come close to a bot.
    const bool copied = play.copy && !ownPlay && !plays_[play.original].machine;
    for (TimedRun* upload : play.uploads) {
      AuditEntry& entry = upload->entry;
      const auto add = [&](Finding finding, const Following& following) {
        if (upload->onWord) noteUsersWord(finding);
        entry.findings.push_back(std::move(finding));
        entry.offsets = following.offsets;
      };
      if (play.machine) add(machineTimingFinding(*play.machine, play.profile()), *play.machine);
      if (!copied) continue;
      const AuditEntry& original = plays_[play.original].entry();
      const Message words =
          original.name.empty() ? original.label() : Message("audit.runBy", original.label(), original.name);
      add(copiedInputsFinding(*play.copy, play.profile(), words, minCopyOdds_), *play.copy);
      entry.original = original.index;
    }
  }

  std::vector<Hurdle> hurdles_;
  double minCopyOdds_;
  Progress& progress_;
  std::vector<Play> plays_;
};

}  // namespace

void auditDay(std::vector<TimedRun*> runs, const Course& course, Progress& progress) {
  const DayAudit audit(std::move(runs), course, progress);
}

}  // namespace courselab
