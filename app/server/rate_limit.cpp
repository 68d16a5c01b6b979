#include "app/server/rate_limit.hpp"

namespace courselab::server {

bool RateLimit::admit(const std::string& address, std::size_t cost, Clock::time_point time) {
  if (perMinute_ == 0) return true;
  const std::scoped_lock lock(mutex_);
  if (time >= renewal_) {
    spent_.clear();
    renewal_ = time + std::chrono::minutes(1);
  }
  // Addresses that find the table full share one budget.
  std::size_t& spent = spent_[spent_.size() < maxAddresses || spent_.contains(address) ? address : ""];
  if (spent >= perMinute_) return false;
  spent += cost;
  return true;
}

}  // namespace courselab::server
