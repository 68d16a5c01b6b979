#include "core/random/locate.hpp"

#include <ranges>

#include "core/random/inverse.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/vector_targets.hpp"

namespace courselab::test {
namespace {

using testing::Contains;

constexpr SeedRule japanRule{.utcOffsetMinutes = 540, .xorMask = 0x9E3779B9};

RC_GTEST_PROP(Inverse, FindsTheStateAndNoFalseOne, ()) {
  const auto state = *rc::gen::resize(100, rc::gen::arbitrary<std::uint32_t>());
  const std::uint32_t output = mulberrySteps(state).output;
  const std::vector states = statesGiving(output);
  RC_ASSERT(std::ranges::contains(states, state));
  for (const std::uint32_t each : states) RC_ASSERT(mulberrySteps(each).output == output);
}

TEST(Inverse, AgreesWithTryingEveryStateOnEachVectorTarget) {
  constexpr OutputRange range{0x12345600, 0x1234567F};
  std::vector<std::uint32_t> swept;
  for (const std::uint32_t first : {0U, 1U << 31}) sweepStates(range, first, 1U << 31, swept);
  onEachVectorTarget([&] {
    std::vector<std::uint32_t> undone;
    for (std::uint32_t output = range.low; output <= range.high; ++output) undone.append_range(statesGiving(output));
    std::ranges::sort(undone);
    EXPECT_EQ(undone, swept);
  });
}

RC_GTEST_PROP(Locate, FindsAnyDrawOfAnyDay, ()) {
  const Seed seed = *rc::gen::elementOf(centurySeeds() | std::ranges::to<std::vector>());
  const auto draw = *rc::gen::resize(100, rc::gen::inRange(0U, locateDraws));
  const std::uint32_t start = japanRule.start(seed);
  Progress progress;
  const Location location = locate(std::array{WrittenValue{drawValue(start, draw)}}, japanRule, progress);
  RC_ASSERT(std::ranges::contains(location.matches, Located{stateAfter(start, draw + 1), seed, draw}));
  RC_ASSERT(std::ranges::is_sorted(location.matches, {}, &Located::draw));
  for (const Located& match : location.matches) {
    RC_ASSERT(drawValue(japanRule.start(match.seed), match.draw) == drawValue(start, draw));
  }
}

TEST(Locate, CoversTheCenturyAndNoMore) {
  Progress progress;
  const auto found = [&](Seed seed, std::uint32_t draw) {
    const Location location =
        locate(std::array{WrittenValue{drawValue(japanRule.start(seed), draw)}}, japanRule, progress);
    return std::ranges::contains(location.matches, seed, &Located::seed);
  };
  EXPECT_TRUE(found(20000101, 0));
  EXPECT_TRUE(found(20991231, 99'999));
  EXPECT_FALSE(found(20991231, 100'000));
  EXPECT_FALSE(found(21000101, 0));
}

TEST(Locate, TakesRoundedAndCutOffValues) {
  const std::uint32_t start = japanRule.start(20310704);
  for (const auto& [unit, count] : {std::pair(1e-7, 2), std::pair(1e-3, 5)}) {
    std::vector<WrittenValue> values;
    for (int i = 0; i < count; ++i) {
      const double units = drawValue(start, 500 + i) / unit;
      values.push_back({(i % 2 == 0 ? std::round(units) : std::floor(units)) * unit, unit});
    }
    Progress progress;
    EXPECT_THAT(locate(values, japanRule, progress).matches, Contains(Located{stateAfter(start, 501), 20310704, 500}));
  }
}

}  // namespace
}  // namespace courselab::test
