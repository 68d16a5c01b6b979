#include "core/store/group_commit.hpp"

#include <utility>

namespace courselab {
namespace {

void commitGroup(Store& store, std::span<Submission* const> group, std::span<std::promise<Receipt>> promises) {
  try {
    std::vector<Receipt> receipts = addRuns(store, group);
    for (std::size_t i = 0; i < group.size(); ++i) promises[i].set_value(std::move(receipts[i]));
  } catch (...) {
    for (auto& promise : promises) promise.set_exception(std::current_exception());
  }
}

}  // namespace

Receipt GroupCommit::add(Submission& submission) {
  std::unique_lock lock(mutex_);
  const bool leads = waiting_.empty();
  waiting_.push_back(&submission);
  std::future<Receipt> receipt = promises_.emplace_back().get_future();
  if (leads) {
    // The first to arrive writes for all who join it before the commit under way has ended.
    committed_.wait(lock, [this] { return !committing_; });
    committing_ = true;
    const auto group = std::exchange(waiting_, {});
    auto promises = std::exchange(promises_, {});
    lock.unlock();
    commitGroup(*store_, group, promises);
    lock.lock();
    committing_ = false;
    committed_.notify_one();
  }
  lock.unlock();
  return receipt.get();
}

}  // namespace courselab
