#include "app/gui/calendar/day_scan.hpp"

#include "core/text/error.hpp"

namespace courselab::gui {

const DaySummary* DayScan::find(Seed day) const {
  const auto found = solved_.find(day);
  return found == solved_.end() ? nullptr : &found->second;
}

bool DayScan::warnsOfOverlap(Seed day) const {
  return std::ranges::any_of(overlaps_,
                             [day](const Overlap& each) { return each.involves(day) && each.worthWarning(); });
}

void DayScan::follow(const std::vector<Seed>& period) {
  const bool arrived = takeInbox();
  const GamePtr& game = session_.editor.game();
  const bool moved = game != game_ || period != period_;
  if (moved) {
    stop();
    takeRules(game);
    period_ = period;
  }
  if (arrived || moved) gather();
  if (!job_ && !complete()) start();
}

bool DayScan::takeInbox() {
  if (!inbox_) return false;
  const std::scoped_lock lock(inbox_->mutex);
  for (const DaySummary& day : inbox_->days) solved_[day.seed] = day;
  return !std::exchange(inbox_->days, {}).empty();
}

void DayScan::takeRules(const GamePtr& game) {
  std::erase_if(solved_, [&](const auto& entry) {
    return game->id(entry.first) != game_->id(entry.first) || game->rules().seed != game_->rules().seed;
  });
  game_ = game;
}

void DayScan::stop() {
  if (job_) job_->progress.cancel();
  job_.reset();
  inbox_.reset();
  problem_ = {};
}

void DayScan::start() {
  std::vector<Seed> missing = period_;
  std::erase_if(missing, [this](Seed day) { return solved_.contains(day); });
  inbox_ = std::make_shared<Inbox>();
  problem_ = {};
  const auto work = [game = game_, missing, inbox = inbox_](Progress& progress) {
    try {
      scanDays(game, missing, calendarScan, progress, [&](const DaySummary& day) {
        const std::scoped_lock lock(inbox->mutex);
        inbox->days.push_back(day);
      });
      return Message();
    } catch (const Error& error) {
      return error.message();
    }
  };
  job_ = session_.jobs.start(Message("calendar.scanning"), work,
                             [this](Message problem) { problem_ = std::move(problem); });
}

void DayScan::gather() {
  days_.clear();
  for (const Seed seed : period_) {
    if (const DaySummary* day = find(seed)) days_.push_back(*day);
  }
  overlaps_ = complete() ? findOverlapsInCentury(game_, days_) : std::vector<Overlap>();
  session_.redraw();
}

}  // namespace courselab::gui
