#pragma once

#include "core/audit/finding.hpp"
#include "core/audit/known_games.hpp"
#include "core/audit/observed_replay.hpp"
#include "core/audit/run.hpp"

namespace courselab {

/// What one run shows when it is looked at alone.
struct Judgement {
  /// In the order of their codes.
  std::vector<Finding> findings;
  /// Null when the run's rules are not known, or it has no recording.
  CoursePtr course;
  /// Null when the run's rules are not known.
  GamePtr game;
  /// The run names no rules, and was judged by these on the user's word.
  bool onWord = false;
  std::optional<Outcome> outcome;
  std::optional<Desync> desync;
  std::vector<TakeOff> takeOffs;

  Verdict verdict() const { return verdictOf(findings); }
  /// Whether the recording gives another run than the one claimed.
  bool replayFails() const;
  /// Whether the claim is faster or longer than the rules allow.
  bool beatsLimits() const;
};

/// Every finding but `machine-timing` and `copied-inputs`, which the audit of a whole board adds.
/// A run that names no rules, when several are vouched for, is judged by those that suit it best.
Judgement judgeRun(const Run& run, const KnownGames& games);

/// The same under a course that the user picked, whatever rules the run names.
Judgement judgeRunUnder(const Run& run, const CoursePtr& course);

/// Adds to a finding that it rests on the user's word for the rules.
void noteUsersWord(Finding& finding);

}  // namespace courselab
