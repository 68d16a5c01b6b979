// Prints hashes of core's results for each vector target of this machine and for several numbers of threads, and fails
// unless all are the pinned ones. See docs/install.md.

#include <fmt/format.h>
#include <hwy/targets.h>
#include <tbb/global_control.h>
#include <tbb/task_arena.h>

#include <array>
#include <string_view>

#include "tests/bits/hashes.hpp"

namespace courselab::test {
namespace {

struct Pin {
  std::string_view name;
  std::uint64_t (*compute)();
  std::uint64_t hash;
};

/// The model fixes all but the solutions, which change when the solver is meant to choose another line.
constexpr std::array<Pin, 5> pins = {{{"courses", hashOfCourses, 0x142cc4c803046841},
                                      {"replays", hashOfReplays, 0x223d15520227b9ba},
                                      {"reaches", hashOfReaches, 0x736d834d010a6a90},
                                      {"solutions", hashOfSolutions, 0x41df1634816cb7cb},
                                      {"inverses", hashOfInverses, 0xf526dd282669f338}}};

bool printRow(std::int64_t target, int threads) {
  hwy::SetSupportedTargetsForTest(target);
  // Without this, a small machine would be given fewer threads than asked for.
  const tbb::global_control allowed(tbb::global_control::max_allowed_parallelism, threads);
  tbb::task_arena arena(threads);
  bool same = true;
  fmt::print("{:<17}{:>7}", hwy::TargetName(target), threads);
  for (const Pin& pin : pins) {
    const std::uint64_t hash = arena.execute(pin.compute);
    fmt::print("  {:016x}", hash);
    same = same && hash == pin.hash;
  }
  fmt::println("  {}", same ? "same" : "DIFFERENT");
  return same;
}

bool printTable() {
  fmt::print("{:<17}threads", "target");
  for (const Pin& pin : pins) fmt::print("  {:<16}", pin.name);
  fmt::print("\n{:<24}", "pinned");
  for (const Pin& pin : pins) fmt::print("  {:016x}", pin.hash);
  fmt::print("\n");

  const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
  bool same = true;
  for (const std::int64_t target : targets) same = printRow(target, 1) && same;
  for (const int threads : {2, 8}) same = printRow(targets.front(), threads) && same;
  return same;
}

}  // namespace
}  // namespace courselab::test

int main() try { return courselab::test::printTable() ? 0 : 1; } catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 2;
}
