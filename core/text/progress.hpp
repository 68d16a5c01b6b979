#pragma once

#include <atomic>
#include <cstdint>
#include <exception>

namespace courselab {

/// Thrown out of long work whose Progress was cancelled.
struct Cancelled : std::exception {};

/// Shared between long work and whoever waits for it. Every report of progress is also a place to stop.
class Progress {
 public:
  void addWork(std::uint64_t amount) { total_ += amount; }

  void advance(std::uint64_t amount = 1) {
    done_ += amount;
    if (cancelled_) throw Cancelled();
  }

  void cancel() { cancelled_ = true; }
  bool cancelled() const { return cancelled_; }
  std::uint64_t done() const { return done_; }
  /// Zero while the amount of work is unknown.
  std::uint64_t total() const { return total_; }

 private:
  std::atomic<std::uint64_t> done_ = 0;
  std::atomic<std::uint64_t> total_ = 0;
  std::atomic<bool> cancelled_ = false;
};

}  // namespace courselab
