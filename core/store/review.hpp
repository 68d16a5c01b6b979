#pragma once

#include "core/audit/audit.hpp"
#include "core/store/decisions.hpp"

namespace courselab {

Message decisionTitle(Decision decision);

/// A line for each decision on a run, oldest first.
std::vector<Message> historyLines(Store& store, const Audit& audit, const AuditEntry& entry);

/// An audit with the decisions on its runs, as they stood at one moment. It never changes, so any thread may read it.
struct Review {
  std::shared_ptr<const Audit> audit;
  /// By entry.
  std::vector<Decision> decisions;

  /// Whether a run would be on the board: not refused, rejected, removed or on hold. Keeping overrules a rejection,
  /// though not a server's refusal.
  bool stands(std::size_t index) const;
};

/// A moderator's work on one audit. Every decision is on the disk before its call returns.
class ReviewDesk {
 public:
  ReviewDesk(std::shared_ptr<const Audit> audit, const Path& database);

  const Audit& audit() const { return *review_->audit; }
  /// A new pointer after every decision.
  const std::shared_ptr<const Review>& review() const { return review_; }
  const Path& database() const { return database_; }

  /// Malformed records are passed over. Every upload of one run shares its decision.
  void decide(std::span<const std::uint32_t> entries, Decision decision, const std::string& note);

  bool canUndo() const { return !done_.empty(); }
  /// Decides again as things were before the last call. The history keeps both. Returns an entry that it concerned.
  std::uint32_t undo();

  std::vector<Message> history(const AuditEntry& entry) { return historyLines(store_, audit(), entry); }
  /// The note of each key's latest decision.
  std::unordered_map<std::string, std::string> notes() const;

 private:
  using Change = std::vector<std::pair<std::string, DecisionEntry>>;
  using KeyPlace = std::pair<std::size_t, std::uint32_t>;

  void apply(const Change& change);

  Path database_;
  Store store_;
  std::unordered_map<std::string, DecisionEntry> current_;
  std::shared_ptr<const Review> review_;
  /// The hash of each entry's key, and its index, in order.
  std::vector<KeyPlace> byKey_;
  /// What each call replaced, and its first entry.
  std::vector<std::pair<Change, std::uint32_t>> done_;
};

}  // namespace courselab
