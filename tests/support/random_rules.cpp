#include "tests/support/random_rules.hpp"

#include "core/random/mulberry32.hpp"
#include "core/rules/rules_file.hpp"

namespace courselab::test {
namespace {

/// The same on every platform, which the standard distributions are not.
struct Dice {
  std::uint32_t seed;
  std::uint64_t taken = 0;

  double between(double low, double high) { return Range{low, high}.lerp(drawValue(seed, taken++)); }
  std::size_t below(std::size_t count) { return static_cast<std::size_t>(between(0, static_cast<double>(count))); }

  Range range(double low, double high) {
    const double first = between(low, high);
    return {first, between(first, high)};
  }
};

}  // namespace

Rules randomRules(std::uint32_t seed, double maxDistance) {
  Dice dice{seed};
  Rules rules = standInRules();
  rules.name = "Random";
  rules.seed.xorMask = seed;
  rules.limits = {30, maxDistance};
  rules.speed = {
      {0, dice.between(6, 14)}, {maxDistance / 3, dice.between(8, 25)}, {maxDistance / 2, dice.between(8, 25)}};
  rules.physics = {dice.between(0.03, 0.1),         dice.between(30, 70),   dice.between(11, 18), dice.between(8, 16),
                   static_cast<int>(dice.below(3)), dice.between(0.1, 0.6), dice.between(0, 0.6), dice.between(-8, -1)};
  rules.terrain = {dice.between(5, 30), dice.between(0, 8), dice.between(0.3, 3), dice.range(0, 1)};
  rules.draws.resize(rules.draws.size() + dice.below(3), "spare");
  for (std::size_t i = 1; i < rules.draws.size(); ++i) std::swap(rules.draws[i], rules.draws[dice.below(i + 1)]);
  rules.stages.clear();
  for (int i = 0; i < 3; ++i) {
    rules.stages.push_back({"Stage", i * maxDistance / 3, dice.range(2, 25), dice.between(0, 1), dice.range(0, 10),
                            dice.range(-3, 3), dice.between(0, 1), dice.range(0, 3)});
  }
  return rules;
}

Recording randomRecording(std::uint32_t seed, std::size_t frames) {
  Dice dice{seed};
  Recording recording;
  for (std::uint32_t frame = 0; frame < frames; ++frame) {
    const std::size_t kind = dice.below(50);
    recording.frames.push_back(kind == 0 ? 0 : dice.between(4, kind == 1 ? 300 : 34));
    if (dice.below(18) == 0) recording.presses.push_back(frame);
  }
  return recording;
}

}  // namespace courselab::test
