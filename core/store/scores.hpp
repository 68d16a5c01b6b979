#pragma once

#include <span>
#include <vector>

#include "core/audit/judge.hpp"
#include "core/store/store.hpp"

namespace courselab {

inline constexpr int boardRows = 10;
/// The oldest refused runs make way for new ones. A small one counts as `leastEvidenceBytes`, which bounds their
/// number.
inline constexpr std::int64_t maxEvidenceBytes = 256 << 20;
inline constexpr std::int64_t leastEvidenceBytes = 16 << 10;

/// A run that a server has stamped and judged.
struct Submission {
  Run run;
  Judgement judgement;
  /// False keeps it off the board, as evidence only.
  bool accepted = true;
};

struct Receipt {
  std::int64_t id = 0;
  /// The run was stored already. The verdict and findings are those that it got then.
  bool repeated = false;
  Verdict verdict = Verdict::Invalid;
  Json findings;
};

/// Stores them in one transaction. Each run's `id` becomes its row's, whatever the client called it.
std::vector<Receipt> addRuns(Store& store, std::span<Submission* const> submissions,
                             std::int64_t evidenceBytes = maxEvidenceBytes);

struct BoardRow {
  std::int64_t id = 0;
  std::string name;
  double distance = 0;
  Verdict verdict = Verdict::Unverified;
  bool replayed = false;
};

/// The longest accepted runs that no moderator has removed or put on hold. Of equal ones the earlier comes first.
std::vector<BoardRow> topRuns(Store& store, Seed seed);

struct StoredRun {
  std::int64_t id = 0;
  bool accepted = true;
  /// One line of `courselab-run/1`, with all that the server stamped on it.
  std::string text;
};

/// The next runs, refused ones too, in order of id, up to about `bytes` of text. Start from 0; none means the end.
/// Nothing stays locked between calls, so a long audit never holds up the server.
std::vector<StoredRun> storedRunsAfter(Store& store, std::int64_t id, std::size_t bytes = 1 << 20);
std::optional<StoredRun> storedRun(Store& store, std::int64_t id);
std::int64_t storedRunCount(Store& store);

/// Keeps a copy of rules that runs are judged by, so that their verdicts can be repeated from this file alone.
void storeGame(Store& store, const Game& game);
/// Makes every stored game known by its id.
void addStoredGames(Store& store, KnownGames& games);

}  // namespace courselab
