#pragma once

#include <array>

#include "core/audit/finding.hpp"
#include "core/audit/run_archive.hpp"
#include "core/audit/run_file.hpp"
#include "core/audit/steadiness.hpp"

namespace courselab {

/// What an audit keeps of one run. Its recording is read again when it is wanted.
struct AuditEntry {
  /// Its place in the whole input.
  std::size_t index = 0;
  /// Into `AuditSummary::sources`.
  std::uint32_t source = 0;
  Seed seed = 0;
  RecordPlace place;
  std::string id;
  std::string name;
  /// Empty when the record is malformed.
  std::string key;
  double distance = 0;
  double elapsed = 0;
  std::optional<double> replayed;
  std::optional<Instant> submittedAt;
  std::vector<Finding> findings;
  /// With `copied-inputs`, the index of the run that it follows.
  std::optional<std::size_t> original;
  /// With `machine-timing` or `copied-inputs`, how far each press was from what it follows.
  std::vector<PressOffset> offsets;
  bool idIsNumber = false;

  Verdict verdict() const { return verdictOf(findings); }
  /// What to call it: its id, or else its line.
  Message label() const { return id.empty() ? Message("audit.lineLabel", place.line) : Message("audit.idLabel", id); }
};

/// A file or database that runs were read from.
struct AuditSource {
  Path path;
  std::string encoding;
  /// Null unless it is CSV.
  std::shared_ptr<const RunTable> table;
  /// Null for a file of runs. In an archive, a record's line is its row.
  std::shared_ptr<RunArchive> archive;
};

/// Runs that were judged on the user's word for their rules, and those of them that do not fit those rules.
struct WordTally {
  std::size_t judged = 0;
  std::size_t failed = 0;

  bool mostFailed() const { return 2 * failed > judged; }
};

struct AuditSummary {
  std::vector<AuditSource> sources;
  /// Those given, and those that archives keep.
  KnownGames games;
  std::size_t runs = 0;
  std::array<std::size_t, verdictCount> verdicts{};
  std::array<std::size_t, findingCodeCount> findings{};
  WordTally recordingsOnWord;
  WordTally scoresOnWord;
  std::size_t unnamedRules = 0;
  /// Of the last run whose rules were known.
  GamePtr lastGame;
  bool usedStandIn = false;
  bool usedOwnPhysics = false;

  std::size_t count(Verdict verdict) const { return verdicts[static_cast<std::size_t>(verdict)]; }
  /// Recordings put rules to a far harder test, so scores alone have a say only where there are none.
  bool rulesProbablyWrong() const {
    return (recordingsOnWord.judged > 0 ? recordingsOnWord : scoresOnWord).mostFailed();
  }
  /// Runs that name rules which are not known.
  std::size_t unknownRules() const {
    return findings[static_cast<std::size_t>(FindingCode::RulesUnknown)] - unnamedRules;
  }
  /// What the reader must know to weigh the verdicts.
  std::vector<Message> notes() const;
};

}  // namespace courselab
