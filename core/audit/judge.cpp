#include "core/audit/judge.hpp"

#include <algorithm>

#include "core/audit/slow_motion.hpp"
#include "core/text/scanner.hpp"

namespace courselab {
namespace {

using Findings = std::vector<Finding>;
using Seconds = std::chrono::duration<double>;

// Either claimed number may have been rounded.
constexpr double metresAllowed = 1;
constexpr double secondsAllowed = 1;
constexpr double graceSeconds = 600;

void checkDay(const Run& run, const SeedRule& rule, Findings& findings) {
  const auto day = dayOf(run.seed);
  if (!day) {
    findings.push_back({FindingCode::BadSeed, Message("finding.badSeed", run.unfitSeed.value_or(run.seed))});
    return;
  }
  if (!run.submittedAt) return;
  const double began = Seconds(*run.submittedAt - rule.beginning(*day)).count() - run.elapsed;
  if (const double early = -began - Seconds(run.submittedPrecision).count(); early > graceSeconds + secondsAllowed) {
    findings.push_back({FindingCode::FutureSeed, Message("finding.futureSeed", early / 60, seedText(run.seed))});
  }
  if (const double late = began - Seconds(std::chrono::days(1)).count(); late > graceSeconds + secondsAllowed) {
    findings.push_back({FindingCode::LateSeed, Message("finding.lateSeed", late / 60, seedText(run.seed))});
  }
}

/// The game's own two checks, which allow nothing for rounding.
void checkLimits(const Run& run, const Limits& limits, Findings& findings) {
  if (const double most = limits.maxSpeed * run.elapsed; run.distance > most) {
    findings.push_back(
        {FindingCode::OverSpeed, Message("finding.overSpeed", run.distance, run.elapsed, limits.maxSpeed, most)});
  }
  if (run.distance > limits.maxDistance) {
    findings.push_back({FindingCode::OverDistance, Message("finding.overDistance", run.distance, limits.maxDistance)});
  }
}

void checkCurve(const Run& run, const Game& game, Findings& findings) {
  // A game's own physics may move the runner at any speed.
  if (game.hasOwnStep()) return;
  const ArrivalTimes& times = game.arrivalTimes();
  if (times.earliest(run.distance - metresAllowed) <= run.elapsed + secondsAllowed) return;
  findings.push_back({FindingCode::FasterThanCurve,
                      Message("finding.fasterThanCurve", run.distance, run.elapsed, times.earliest(run.distance))});
}

Message endingWords(Ending ending) {
  constexpr std::array keys = {"finding.endsOpen", "finding.endsCrash", "finding.endsFall", "finding.endsFinish"};
  return Message(keys[static_cast<std::size_t>(ending)]);
}

void checkOutcome(const Run& run, const Outcome& outcome, Findings& findings) {
  const auto atEnd = [&](FindingCode code, Message message) {
    findings.push_back({code, std::move(message), static_cast<std::uint32_t>(outcome.frames - 1), outcome.distance});
  };
  if (run.distance > outcome.distance + metresAllowed) {
    atEnd(FindingCode::DistanceMismatch, Message("finding.distanceMismatch", run.distance, outcome.distance,
                                                 endingWords(outcome.runner.ending), run.distance - outcome.distance));
  }
  // A ticket's journey and the drift between two clocks can hide a little time from the server.
  const bool beatsServer = run.serverSeconds && outcome.gameSeconds > (*run.serverSeconds * 1.001) + 2;
  if (run.elapsed + secondsAllowed < outcome.gameSeconds) {
    atEnd(FindingCode::ElapsedMismatch, Message("finding.elapsedMismatch", run.elapsed, outcome.gameSeconds));
  } else if (beatsServer) {
    atEnd(FindingCode::ElapsedMismatch, Message("finding.beatsServer", *run.serverSeconds, outcome.gameSeconds));
  }
}

Finding desyncFinding(const Desync& desync) {
  const auto& [index, check, replayed, otherTerrain] = desync;
  const Message cause(otherTerrain ? "finding.desyncTerrain" : "finding.desyncSpeed");
  return {FindingCode::Desync,
          Message("finding.desync", index, check.frame, check.x, check.y, replayed.x, replayed.y, cause), check.frame,
          replayed.x};
}

/// Adds the checks that every run gets, and puts the findings in order.
Judgement finished(Judgement judgement, const Run& run, const Limits& limits, const SeedRule& rule) {
  checkDay(run, rule, judgement.findings);
  checkLimits(run, limits, judgement.findings);
  if (!run.hasRecording()) judgement.findings.push_back({FindingCode::NoRecording, Message("finding.noRecording")});
  std::ranges::sort(judgement.findings, {}, &Finding::code);
  return judgement;
}

Judgement judgeByGame(const Run& run, const GamePtr& game, const CoursePtr& course, bool onWord) {
  Judgement judgement{.course = course, .game = game, .onWord = onWord};
  checkCurve(run, *game, judgement.findings);
  if (run.hasRecording()) {
    ObservedReplay seen = observeReplay(*course, run.recording);
    checkOutcome(run, seen.outcome, judgement.findings);
    if (seen.desync) judgement.findings.push_back(desyncFinding(*seen.desync));
    if (auto slow = findSlowMotion(run, *course, seen)) judgement.findings.push_back(std::move(*slow));
    judgement.outcome = seen.outcome;
    judgement.desync = seen.desync;
    judgement.takeOffs = std::move(seen.takeOffs);
  }
  if (onWord) std::ranges::for_each(judgement.findings, noteUsersWord);
  return finished(std::move(judgement), run, game->rules().limits, game->rules().seed);
}

/// Lower is better: the rules under which the score holds, and then those whose replay ends nearest the claim.
auto misfit(const Run& run, const Judgement& judgement) {
  const double gap = judgement.outcome ? std::abs(judgement.outcome->distance - run.distance) : 0;
  return std::tuple(judgement.verdict() == Verdict::Rejected, std::max(gap, metresAllowed), judgement.findings.size());
}

}  // namespace

bool Judgement::replayFails() const {
  return desync || hasFinding(findings, FindingCode::DistanceMismatch);
}

bool Judgement::beatsLimits() const {
  constexpr std::array codes = {FindingCode::OverSpeed, FindingCode::OverDistance, FindingCode::FasterThanCurve};
  return std::ranges::any_of(codes, [&](FindingCode code) { return hasFinding(findings, code); });
}

void noteUsersWord(Finding& finding) {
  finding.message = Message("finding.onWord", finding.message);
}

Judgement judgeRun(const Run& run, const KnownGames& games) {
  const auto judgeBy = [&](const GamePtr& game) {
    return judgeByGame(run, game, run.hasRecording() ? games.course(game, run.seed) : nullptr, run.rules.empty());
  };
  if (run.rules.empty() && !games.vouched().empty()) {
    Judgement best = judgeBy(games.vouched().front());
    for (const GamePtr& game : games.vouched().subspan(1)) {
      if (Judgement other = judgeBy(game); misfit(run, other) < misfit(run, best)) best = std::move(other);
    }
    return best;
  }
  if (const GamePtr game = games.find(run.rules, run.seed)) return judgeBy(game);
  const Message why =
      run.rules.empty() ? Message("finding.rulesUnnamed") : Message("finding.rulesUnknown", excerpt(run.rules));
  return finished({.findings = {{FindingCode::RulesUnknown, why}}}, run, games.widestLimits(),
                  games.seedRule(run.rules));
}

Judgement judgeRunUnder(const Run& run, const CoursePtr& course) {
  return judgeByGame(run, course->game, course, run.rules != course->rulesId());
}

}  // namespace courselab
