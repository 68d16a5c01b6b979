#pragma once

#include <cstdint>

namespace courselab::test {

// Each hashes every bit of many results, under the stand-in and under random rules, on as many threads as it is
// allowed.

std::uint64_t hashOfCourses();
std::uint64_t hashOfReplays();
std::uint64_t hashOfReaches();
/// Best lines, take-off windows and difficulty.
std::uint64_t hashOfSolutions();
/// The states that the generator's inverse finds.
std::uint64_t hashOfInverses();

}  // namespace courselab::test
