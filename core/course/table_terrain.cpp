#include "core/course/table_terrain.hpp"

#include <algorithm>

#include "core/random/mulberry32.hpp"

namespace courselab {
namespace {

void applyPatches(const SegmentPatches& patches, Layout& layout, std::span<Draw> draws) {
  for (Draw& draw : draws) {
    if (const auto patch = patches.find(layout.nameAt(draw.name)); patch != patches.end()) {
      draw.applied = patch->second;
      draw.patched = true;
    }
  }
}

/// Saves the copies that growing would make.
void reserveFor(const Rules& rules, Layout& layout) {
  double shortest = rules.limits.maxDistance;
  for (const Stage& stage : rules.stages) shortest = std::min(shortest, stage.length.lerp(0.5));
  const auto segments = static_cast<std::size_t>(std::min(rules.limits.maxDistance / shortest, 4096.0)) + 1;
  layout.segments.reserve(segments);
  layout.boxes.reserve(2 * segments);
  layout.draws.reserve(segments * rules.draws.size());
}

}  // namespace

bool SegmentShape::uses(DrawRole role) const {
  switch (role) {
    case DrawRole::GapSize:
      return holeRolled;
    case DrawRole::Rise:
      return gap > 0;
    case DrawRole::WallAt:
    case DrawRole::WallHeight:
      return wall.has_value();
    default:
      return role != DrawRole::Other;
  }
}

SegmentShape shapeSegment(const Terrain& terrain, const Stage& stage, double x, double top, const RoleValues& draws) {
  using enum DrawRole;
  SegmentShape shape;
  shape.holeRolled = draws[GapRoll] < stage.gapChance;
  shape.gap = shape.holeRolled ? stage.gapSize.lerp(draws[GapSize]) : 0;
  if (shape.gap > 0) top = std::min(std::max(0.0, top + stage.rise.lerp(draws[Rise])), terrain.maxTop);
  const double length = stage.length.lerp(draws[Length]);
  const double x0 = x + shape.gap;
  shape.ground = {.x0 = x0, .x1 = x0 + length, .top = top, .role = BoxRole::Ground};
  if (draws[WallRoll] < stage.wallChance) {
    const double wall = x0 + (terrain.wallAt.lerp(draws[WallAt]) * (length - terrain.wallWidth));
    shape.wall = {.x0 = wall,
                  .x1 = wall + terrain.wallWidth,
                  .top = top + stage.wallHeight.lerp(draws[WallHeight]),
                  .role = BoxRole::Wall};
  }
  return shape;
}

Layout layOutTable(const Rules& rules, Seed seed) {
  Layout layout{.start = rules.seed.start(seed), .names = rules.draws};
  std::vector<DrawRole> roles(rules.draws.size());
  std::ranges::transform(rules.draws, roles.begin(), drawRoleOf);
  const DayPatches& patches = rules.patchesOn(seed);
  reserveFor(rules, layout);

  double x = rules.terrain.runway;
  double top = 0;
  layout.boxes.push_back({.x0 = -x, .x1 = x, .role = BoxRole::Runway});
  while (x < rules.limits.maxDistance) {
    const auto index = static_cast<std::int32_t>(layout.segments.size());
    Segment segment{.stage = static_cast<std::uint32_t>(rules.stageAt(x)),
                    .start = x,
                    .firstDraw = static_cast<std::uint32_t>(layout.draws.size()),
                    .drawCount = static_cast<std::uint32_t>(roles.size()),
                    .firstBox = static_cast<std::uint32_t>(layout.boxes.size())};
    for (std::int32_t slot = 0; const DrawRole role : roles) {
      const double value = drawValue(layout.start, layout.draws.size());
      layout.draws.push_back({.value = value, .applied = value, .segment = index, .name = slot++, .role = role});
    }
    const std::span draws = std::span(layout.draws).last(roles.size());
    if (const auto found = patches.find(index); found != patches.end()) applyPatches(found->second, layout, draws);

    RoleValues values;
    for (const Draw& draw : draws) values[draw.role] = draw.applied;
    const SegmentShape shape = shapeSegment(rules.terrain, rules.stages[segment.stage], x, top, values);
    for (Draw& draw : draws) draw.used = shape.uses(draw.role);
    layout.boxes.emplace_back(shape.ground).segment = index;
    if (shape.wall) layout.boxes.emplace_back(*shape.wall).segment = index;

    top = shape.ground.top;
    x = segment.end = shape.ground.x1;
    segment.boxCount = shape.wall ? 2 : 1;
    layout.segments.push_back(segment);
  }
  return layout;
}

}  // namespace courselab
