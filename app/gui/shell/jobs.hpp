#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <memory>
#include <thread>
#include <vector>

#include "core/text/message.hpp"
#include "core/text/progress.hpp"

namespace courselab::gui {

/// Long work on a thread of its own. One with a label shows in the status bar, where it can be cancelled.
class Job {
 public:
  Message label;
  Progress progress;

  bool running() const { return !collected_; }

 private:
  friend class Jobs;
  std::function<void()> deliver_;
  std::exception_ptr failure_;
  std::atomic<bool> finished_ = false;
  bool collected_ = false;
  std::thread thread_;
};

using JobPtr = std::shared_ptr<Job>;

class Jobs {
 public:
  Jobs() = default;
  Jobs(const Jobs&) = delete;
  Jobs& operator=(const Jobs&) = delete;
  ~Jobs() { stopAll(); }

  /// Runs `work(Progress&)` in the background, then `done(result)` on the window's thread unless it was cancelled.
  /// An error is shown to the user. `work` must own what it reads.
  template <class Work, class Done>
  JobPtr start(Message label, Work work, Done done) {
    return launch(std::move(label), [work = std::move(work), done = std::move(done)](Progress& progress) mutable {
      auto result = std::make_shared<decltype(work(progress))>(work(progress));
      return std::function<void()>([done, result]() mutable { done(std::move(*result)); });
    });
  }

  /// For each job that has ended, the call that delivers its result or throws its error.
  std::vector<std::function<void()>> collect();

  void stopAll();
  const std::vector<JobPtr>& running() const { return jobs_; }

 private:
  JobPtr launch(Message label, std::function<std::function<void()>(Progress&)> work);

  std::vector<JobPtr> jobs_;
};

}  // namespace courselab::gui
