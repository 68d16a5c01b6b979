#pragma once

#include <chrono>
#include <deque>
#include <mutex>
#include <optional>
#include <random>
#include <string>
#include <unordered_map>

namespace courselab::server {

using Clock = std::chrono::steady_clock;

/// Single-use stopwatches that put the server's own clock on a run. Only the latest `capacity` are remembered.
class Tickets {
 public:
  explicit Tickets(std::size_t capacity = 200'000) : capacity_(capacity) {}

  std::string issue(Clock::time_point time);
  /// Only the first stop counts. False if the ticket is unknown or used.
  bool stop(const std::string& ticket, Clock::time_point time);
  /// The seconds from issue to stop, or to `time` if it is still running. Nothing if the ticket is unknown or used.
  std::optional<double> redeem(const std::string& ticket, Clock::time_point time);

 private:
  struct Watch {
    Clock::time_point started;
    std::optional<Clock::time_point> stopped;
  };

  std::size_t capacity_;
  std::mutex mutex_;
  std::random_device entropy_;
  std::unordered_map<std::string, Watch> watches_;
  std::deque<std::string> issued_;
};

}  // namespace courselab::server
