#pragma once

// The loops that Courselab takes from TBB, on plain threads, for the thread sanitizer's build alone. The sanitizer
// cannot see how a ready-built TBB hands work over, so it would report every loop. Here it reports only real races.

#include <algorithm>
#include <array>
#include <atomic>
#include <condition_variable>
#include <future>
#include <iterator>
#include <mutex>
#include <tuple>

namespace tbb {

void onTwoThreads(auto work) {
  auto other = std::async(std::launch::async, work);
  work();
  other.get();
}

template <class Index>
void parallel_for(Index first, Index last, const auto& body) {
  std::atomic<Index> next = first;
  onTwoThreads([&] {
    // Relaxed, so that the counter orders nothing and hides no race.
    for (Index index; (index = next.fetch_add(1, std::memory_order_relaxed)) < last;) body(index);
  });
}

void parallel_for_each(auto&& items, const auto& body) {
  parallel_for(std::ptrdiff_t{0}, std::ranges::distance(items),
               [&](std::ptrdiff_t index) { body(*std::next(items.begin(), index)); });
}

void parallel_sort(auto& items, const auto& less) {
  const auto middle = items.begin() + (std::ssize(items) / 2);
  const std::array ends = {items.begin(), middle, items.end()};
  parallel_for(0, 2, [&](int half) { std::sort(ends[half], ends[half + 1], less); });
  std::inplace_merge(items.begin(), middle, items.end(), less);
}

enum class filter_mode { serial_in_order, parallel };

struct flow_control {
  bool stopped = false;
  void stop() { stopped = true; }
};

template <class... Bodies>
struct Filters {
  std::tuple<Bodies...> bodies;

  template <class Next>
  Filters<Bodies..., Next> operator&(const Filters<Next>& next) const {
    return {std::tuple_cat(bodies, next.bodies)};
  }
};

template <class In, class Out, class Body>
Filters<Body> make_filter(filter_mode, const Body& body) {
  return {{body}};
}

/// Only for a parallel stage between two serial ones.
template <class Take, class Work, class Deliver>
void parallel_pipeline(std::size_t, const Filters<Take, Work, Deliver>& filters) {
  const auto& [take, work, deliver] = filters.bodies;
  std::mutex taking, delivering;
  std::condition_variable turnChanged;
  flow_control flow;
  std::size_t taken = 0, delivered = 0;
  bool failed = false;
  const auto passOne = [&] {
    std::unique_lock lock(taking);
    if (flow.stopped) return false;
    auto item = take(flow);
    if (flow.stopped) return false;
    const std::size_t turn = taken++;
    lock.unlock();
    auto result = work(std::move(item));
    lock = std::unique_lock(delivering);
    turnChanged.wait(lock, [&] { return failed || delivered == turn; });
    if (failed) return false;
    deliver(std::move(result));
    ++delivered;
    turnChanged.notify_all();
    return true;
  };
  onTwoThreads([&] {
    try {
      while (passOne()) continue;
    } catch (...) {
      const std::scoped_lock lock(taking, delivering);
      failed = flow.stopped = true;
      turnChanged.notify_all();
      throw;
    }
  });
}

}  // namespace tbb
