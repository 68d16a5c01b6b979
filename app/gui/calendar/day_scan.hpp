#pragma once

#include <mutex>

#include "app/gui/shell/session.hpp"
#include "core/solve/overlap.hpp"

namespace courselab::gui {

inline constexpr ScanOptions calendarScan{.windows = true, .allRates = true};

/// The solved days of a period, filled in the background. After an edit only the days that it changed are solved again.
class DayScan {
 public:
  explicit DayScan(Session& session) : session_(session) {}

  /// Takes in finished days, and starts on those of `period` that are missing under the rules being edited.
  void follow(const std::vector<Seed>& period);

  /// Those of the period that are done, in order.
  const std::vector<DaySummary>& days() const { return days_; }
  bool complete() const { return days_.size() == period_.size(); }
  /// Any day that has been solved, or null.
  const DaySummary* find(Seed day) const;
  /// Of the period's days, once all are solved.
  const std::vector<Overlap>& overlaps() const { return overlaps_; }
  bool warnsOfOverlap(Seed day) const;

  /// Whether the user cancelled, or an error ended it.
  bool stopped() const { return job_ && !job_->running() && !complete(); }
  const Message& problem() const { return problem_; }
  void resume() { job_.reset(); }

 private:
  struct Inbox {
    std::mutex mutex;
    std::vector<DaySummary> days;
  };

  bool takeInbox();
  void takeRules(const GamePtr& game);
  void stop();
  void start();
  void gather();

  Session& session_;
  GamePtr game_;
  std::vector<Seed> period_;
  std::map<Seed, DaySummary> solved_;
  std::vector<DaySummary> days_;
  std::vector<Overlap> overlaps_;
  Message problem_;
  JobPtr job_;
  std::shared_ptr<Inbox> inbox_;
};

}  // namespace courselab::gui
