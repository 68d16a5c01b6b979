#pragma once

#include "app/gui/audit/derived.hpp"
#include "app/gui/shell/session.hpp"
#include "core/audit/evidence/evidence.hpp"
#include "core/store/review_queue.hpp"

namespace courselab::gui {

/// What the user asked to have audited.
struct AuditRequest {
  std::vector<Path> paths;
  std::string encoding;
  /// For runs that name no rules, on the user's word.
  GamePtr vouchedGame;
  /// Files or folders, which judge the runs that name them.
  std::vector<Path> rulesPaths;
  /// Where decisions go when none of the paths is a database. Empty is the user's own.
  Path database;

  bool operator==(const AuditRequest&) const = default;
};

enum class Focus { None, Search, Note };

/// The audit on show, the moderator's place in it, and all that the panels derive from those.
class Moderation {
 public:
  explicit Moderation(Session& session) : session_(session) {}

  /// Audits in the background. What is on show stays if that fails.
  void open(const AuditRequest& request);
  void close();
  /// Before each frame.
  void update();

  /// Null with no audit, and then only `open`, `opening` and `request` may be used.
  ReviewDesk* desk() const { return desk_.get(); }
  bool opening() const { return opening_ && opening_->running(); }
  const AuditRequest& request() const { return request_; }
  const Audit& audit() const { return desk_->audit(); }
  Decision decisionOn(const AuditEntry& entry) const { return desk_->review()->decisions[entry.index]; }
  const std::vector<std::pair<Seed, std::size_t>>& days() const { return days_; }

  QueueQuery query;
  /// Goes with the next decision on the selected run.
  std::string note;
  /// A `ChartKind`, or one of the panels after those.
  std::size_t tab = 0;
  /// The field that is to get the keyboard.
  Focus focus = Focus::None;
  bool takeFocus(Focus field) { return focus == field && std::exchange(focus, Focus::None) == field; }

  const QueueRows& rows() const;
  /// Null when nothing is selected.
  const AuditEntry* selected() const { return selected_ ? &audit().entries[*selected_] : nullptr; }
  /// Nothing when the selected run is filtered out.
  std::optional<std::size_t> selectedRow() const { return selectedRow_; }
  void select(std::uint32_t entry);
  void step(int rows);

  /// Each is null until it has been worked out.
  const Evidence* evidence() const;
  const TopTens* tops() const { return tops_.value().get(); }
  const QueueRows* playerRuns() const { return playerRuns_.value().get(); }
  const Chart* scatter() const { return scatter_.value().get(); }
  /// The day of `tops`.
  Seed dayInFocus() const;
  const std::vector<Message>& history() const { return history_; }

  /// Decides on the selected run and moves on to the next.
  void decide(Decision decision);
  void removeRejected();
  void undo();

  /// Opens the selected run in Replay, beside the one that it copies.
  void replay(std::optional<std::size_t> frame) const;

 private:
  /// The same audit made again keeps its filters and the selected run.
  void show(const AuditRequest& request, std::shared_ptr<ReviewDesk> desk);
  void askForEncoding(const AuditRequest& request);
  void followRows();

  Session& session_;
  AuditRequest request_;
  JobPtr opening_;
  std::shared_ptr<ReviewDesk> desk_;
  std::vector<std::pair<Seed, std::size_t>> days_;
  std::optional<std::uint32_t> selected_;
  std::optional<std::size_t> selectedRow_;
  std::vector<Message> history_;
  std::shared_ptr<const QueueRows> shownRows_;

  using ReviewPtr = std::shared_ptr<const Review>;
  Derived<std::pair<QueueQuery, ReviewPtr>, QueueRows> rows_;
  Derived<std::uint32_t, Evidence> evidence_;
  Derived<std::pair<Seed, ReviewPtr>, TopTens> tops_;
  Derived<std::string, QueueRows> playerRuns_;
  Derived<std::shared_ptr<const QueueRows>, Chart> scatter_;
};

}  // namespace courselab::gui
