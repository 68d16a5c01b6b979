#include "app/server/tickets.hpp"

#include <fmt/format.h>

namespace courselab::server {

std::string Tickets::issue(Clock::time_point time) {
  const std::scoped_lock lock(mutex_);
  if (issued_.size() == capacity_) {
    watches_.erase(issued_.front());
    issued_.pop_front();
  }
  std::string ticket = fmt::format("{:08x}{:08x}{:08x}{:08x}", entropy_(), entropy_(), entropy_(), entropy_());
  watches_[issued_.emplace_back(ticket)] = {time};
  return ticket;
}

bool Tickets::stop(const std::string& ticket, Clock::time_point time) {
  const std::scoped_lock lock(mutex_);
  const auto found = watches_.find(ticket);
  if (found == watches_.end()) return false;
  found->second.stopped = found->second.stopped.value_or(time);
  return true;
}

std::optional<double> Tickets::redeem(const std::string& ticket, Clock::time_point time) {
  const std::scoped_lock lock(mutex_);
  const auto found = watches_.extract(ticket);
  if (!found) return std::nullopt;
  const auto& [started, stopped] = found.mapped();
  return std::chrono::duration<double>(std::chrono::round<std::chrono::milliseconds>(stopped.value_or(time) - started))
      .count();
}

}  // namespace courselab::server
