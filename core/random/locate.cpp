#include "core/random/locate.hpp"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>
#include <mutex>

#include "core/random/inverse.hpp"
#include "core/text/error.hpp"

namespace courselab {
namespace {

constexpr double outputCount = 0x1p32;

std::optional<OutputRange> outputsFor(const WrittenValue& written) {
  // The margin covers the error of reading decimal digits as a double.
  const double unit = written.unit == 0 ? 0 : written.unit + 1e-15;
  const double low = std::max(0.0, std::ceil((written.value - (unit / 2)) * outputCount));
  const double high = std::min(outputCount - 1, std::floor((written.value + unit) * outputCount));
  if (!(low <= high)) return std::nullopt;
  return OutputRange{static_cast<std::uint32_t>(low), static_cast<std::uint32_t>(high)};
}

/// Looks for the states of the narrowest range, and keeps those whose neighbours fit the other ranges.
class StateSearch {
 public:
  explicit StateSearch(std::span<const OutputRange> ranges)
      : ranges_(ranges), anchor_(std::ranges::min_element(ranges, {}, &OutputRange::size) - ranges.begin()) {}

  std::vector<std::uint32_t> run(Progress& progress) {
    // Undoing this many outputs takes about as long as trying every state.
    constexpr std::uint32_t breakEven = 50'000;
    constexpr std::uint32_t slice = 1 << 18;
    const OutputRange range = ranges_[anchor_];
    const bool sweeps = range.size() > breakEven;
    const auto jobs = static_cast<std::uint32_t>(sweeps ? outputCount / slice : range.size());
    const auto work = [&](std::uint32_t job) {
      std::vector<std::uint32_t> candidates;
      if (sweeps) sweepStates(range, job * slice, slice, candidates);
      keepFitting(sweeps ? candidates : statesGiving(range.low + job));
      progress.advance();
    };
    progress.addWork(jobs);
    // Starting threads takes longer than undoing one output.
    if (jobs == 1) {
      work(0);
    } else {
      tbb::parallel_for(0U, jobs, work);
    }
    std::ranges::sort(found_);
    return std::move(found_);
  }

 private:
  void keepFitting(const std::vector<std::uint32_t>& candidates) {
    for (const std::uint32_t candidate : candidates) {
      const std::uint32_t first = candidate - (anchor_ * mulberryIncrement);
      std::size_t fitting = 0;
      while (fitting < ranges_.size() && ranges_[fitting].contains(mulberrySteps(stateAfter(first, fitting)).output)) {
        ++fitting;
      }
      if (fitting < ranges_.size()) continue;
      const std::scoped_lock lock(mutex_);
      found_.push_back(first);
    }
  }

  std::span<const OutputRange> ranges_;
  std::uint32_t anchor_;
  std::mutex mutex_;
  std::vector<std::uint32_t> found_;
};

}  // namespace

std::span<const Seed> centurySeeds() {
  static const std::vector<Seed> seeds = [] {
    using std::chrono::year;
    std::vector<Seed> days;
    for (Day day = year(2000) / 1 / 1; day < Day(year(2100) / 1 / 1); ++day) days.push_back(seedOf(day));
    return days;
  }();
  return seeds;
}

std::vector<std::uint32_t> statesGiving(std::span<const WrittenValue> values, Progress& progress) {
  std::vector<OutputRange> ranges;
  double expected = outputCount;
  for (const WrittenValue& value : values) {
    const auto range = outputsFor(value);
    if (!range) return {};
    ranges.push_back(*range);
    expected *= range->size() / outputCount;
  }
  if (expected > maxLocatedStates) throw Error("locate.tooRough", expected);
  return StateSearch(ranges).run(progress);
}

Location locate(std::span<const WrittenValue> values, std::span<const std::uint32_t> starts, Progress& progress) {
  Location location{.states = statesGiving(values, progress)};
  const std::span seeds = centurySeeds();
  for (const std::uint32_t state : location.states) {
    for (std::size_t day = 0; day < starts.size(); ++day) {
      const std::uint32_t draw = drawIndexOf(starts[day], state);
      if (draw < locateDraws) location.matches.push_back({state, seeds[day], draw});
    }
  }
  std::ranges::sort(location.matches, {}, [](const Located& match) { return std::pair(match.draw, match.seed); });
  return location;
}

Location locate(std::span<const WrittenValue> values, const SeedRule& rule, Progress& progress) {
  std::vector<std::uint32_t> starts(centurySeeds().size());
  std::ranges::transform(centurySeeds(), starts.begin(), [&](Seed seed) { return rule.start(seed); });
  return locate(values, starts, progress);
}

}  // namespace courselab
