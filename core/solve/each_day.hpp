#pragma once

#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <atomic>
#include <exception>
#include <expected>
#include <span>

#include "core/random/seed.hpp"
#include "core/text/error.hpp"
#include "core/text/progress.hpp"

// For this folder's sources only, since it brings in TBB.

namespace courselab {

/// Calls `work(day)` on all cores and `report(result)` in the days' order. An Error waits for its turn too, so that
/// the number of threads changes nothing.
void forEachDay(std::span<const Seed> days, Progress& progress, auto work, auto report) {
  using Result = std::expected<decltype(work(Seed())), Error>;
  progress.addWork(days.size());
  // The pipeline drains before anything is thrown, since TBB leaks what is in flight when it is thrown through.
  std::exception_ptr failure;
  std::atomic<bool> stopped = false;
  const auto take = [&](tbb::flow_control& flow) -> Seed {
    if (days.empty() || stopped) return flow.stop(), 0;
    return std::exchange(days, days.subspan(1)).front();
  };
  const auto attempt = [&](Seed day) -> Result {
    if (stopped) return {};
    try {
      return work(day);
    } catch (const Error& error) {
      return std::unexpected(error.at(seedText(day)));
    }
  };
  const auto deliver = [&](const Result& result) {
    if (stopped) return;
    try {
      if (!result) throw Error(result.error());
      report(*result);
      progress.advance();
    } catch (...) {
      failure = std::current_exception();
      stopped = true;
    }
  };
  tbb::parallel_pipeline(static_cast<std::size_t>(tbb::this_task_arena::max_concurrency()) * 16,
                         tbb::make_filter<void, Seed>(tbb::filter_mode::serial_in_order, take) &
                             tbb::make_filter<Seed, Result>(tbb::filter_mode::parallel, attempt) &
                             tbb::make_filter<Result, void>(tbb::filter_mode::serial_in_order, deliver));
  if (failure) std::rethrow_exception(failure);
}

}  // namespace courselab
