#include "core/solve/easing.hpp"

namespace courselab {
namespace {

constexpr int lastHundredth = 99;

const Draw& drawOf(const Course& course, std::uint32_t segment, DrawRole role) {
  return *std::ranges::find(course.drawsOf(course.segments[segment]), role, &Draw::role);
}

const Stage& stageOf(const Course& course, std::uint32_t segment) {
  return course.rules().stages[course.segments[segment].stage];
}

Message effectOf(const Stage& stage, DrawRole role, double before, double after) {
  const auto sized = [&](std::string_view key, Range range) {
    return Message(key, range.lerp(before), range.lerp(after));
  };
  switch (role) {
    case DrawRole::GapSize:
      return sized("fix.gapSize", stage.gapSize);
    case DrawRole::Rise:
      return sized("fix.rise", stage.rise);
    case DrawRole::WallHeight:
      return sized("fix.wallHeight", stage.wallHeight);
    case DrawRole::WallAt:
      return Message(after < before ? "fix.wallEarlier" : "fix.wallLater");
    default:
      return Message(role == DrawRole::GapRoll ? "fix.noHole" : "fix.noWall");
  }
}

}  // namespace

std::vector<Easing> easingsAt(const Course& course, std::uint32_t blocked) {
  using enum DrawRole;
  std::vector<Easing> easings;
  const auto add = [&](std::uint32_t segment, DrawRole role, int step, std::optional<double> least = {}) {
    const Draw& draw = drawOf(course, segment, role);
    Easing easing{segment, role, draw.applied};
    for (int value = step > 0 ? 0 : lastHundredth; value >= 0 && value <= lastHundredth; value += step) {
      if (((value / 100.0) - draw.applied) * step > 0 && value / 100.0 >= least.value_or(0))
        easing.hundredths.push_back(value);
    }
    const bool alreadyOff = least && draw.applied >= *least;
    if (least) easing.hundredths.resize(std::min(easing.hundredths.size(), 1UZ));
    if (draw.used && !alreadyOff && !easing.hundredths.empty()) easings.push_back(std::move(easing));
  };
  const std::uint32_t previous = std::max(blocked, 1U) - 1;
  add(blocked, GapSize, -1);
  add(blocked, Rise, -1);
  for (std::uint32_t segment = previous; segment <= blocked; ++segment) {
    add(segment, WallHeight, -1);
    add(segment, WallAt, -1);
    add(segment, WallAt, +1);
  }
  add(blocked, GapRoll, +1, stageOf(course, blocked).gapChance);
  for (std::uint32_t segment = previous; segment <= blocked; ++segment) {
    add(segment, WallRoll, +1, stageOf(course, segment).wallChance);
  }
  return easings;
}

DrawChange changeOf(const Course& course, std::uint32_t segment, DrawRole role, double after) {
  const double before = drawOf(course, segment, role).applied;
  return {segment,
          role,
          before,
          after,
          course.segments[segment].start,
          effectOf(stageOf(course, segment), role, before, after)};
}

}  // namespace courselab
