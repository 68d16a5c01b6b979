#pragma once

#include "core/store/review.hpp"

namespace courselab {

enum class QueueColumn { Verdict, Decision, Id, Name, Date, Distance, Elapsed, Findings };

/// Which runs a moderator is looking at, and in what order.
struct QueueQuery {
  std::optional<Seed> day;
  std::optional<Verdict> verdict;
  std::optional<FindingCode> finding;
  /// Part of a name or an id, in any letter case or width.
  std::string search;
  /// Runs that are equal in it come longest first, then in input order.
  QueueColumn column = QueueColumn::Verdict;
  bool descending = false;

  bool operator==(const QueueQuery&) const = default;
};

/// Indexes of entries.
using QueueRows = std::vector<std::uint32_t>;

QueueRows queueRows(const Review& review, const QueueQuery& query, Progress& progress);

/// The undecided rows that may be removed unseen: the rejected ones, unless another upload of the same run stands. That
/// one shares their decision, and would go with them.
QueueRows provenFalse(const Review& review, const QueueRows& rows);

/// The days that have runs, the latest first, each with their number.
std::vector<std::pair<Seed, std::size_t>> daysOf(const Audit& audit);

/// A day's ten longest runs, without repeated uploads: of all that were claimed, and of those that stand.
struct TopTens {
  QueueRows before;
  QueueRows after;
};
TopTens topTens(const Review& review, Seed day);

/// The runs under exactly this name, the latest day first.
QueueRows historyOf(const Audit& audit, std::string_view name);

enum class QueueFormat { Csv, JsonArray };

/// The rows with their decisions and notes.
std::string queueText(const Review& review, const QueueRows& rows,
                      const std::unordered_map<std::string, std::string>& notes, QueueFormat format, Language language,
                      Progress& progress);

}  // namespace courselab
