#pragma once

#include "app/server/tickets.hpp"

namespace courselab::server {

/// A budget for each address, renewed every minute. A class that finishes together may spend it all at once.
class RateLimit {
 public:
  static constexpr std::size_t maxAddresses = 100'000;

  /// 0 is no limit.
  explicit RateLimit(std::size_t perMinute) : perMinute_(perMinute) {}

  /// Charges `cost`. False if the budget was spent before.
  bool admit(const std::string& address, std::size_t cost, Clock::time_point time);

 private:
  std::size_t perMinute_;
  std::mutex mutex_;
  Clock::time_point renewal_;
  std::unordered_map<std::string, std::size_t> spent_;
};

}  // namespace courselab::server
