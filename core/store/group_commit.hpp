#pragma once

#include <condition_variable>
#include <future>

#include "core/store/scores.hpp"

namespace courselab {

/// Lets many threads share each wait for the disk: whatever arrives during one commit goes into the next.
class GroupCommit {
 public:
  explicit GroupCommit(Store& store) : store_(&store) {}

  /// Returns once the run is on the disk.
  Receipt add(Submission& submission);

 private:
  Store* store_;
  std::mutex mutex_;
  std::condition_variable committed_;
  bool committing_ = false;
  std::vector<Submission*> waiting_;
  std::vector<std::promise<Receipt>> promises_;
};

}  // namespace courselab
