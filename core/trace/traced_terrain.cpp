#include "core/trace/traced_terrain.hpp"

#include <algorithm>
#include <cmath>

#include "core/course/table_terrain.hpp"
#include "core/trace/draw_keys.hpp"

namespace courselab {
namespace {

/// Draws count by their labels where those are the rules' names, and otherwise by their places.
std::vector<Box> rebuiltBoxes(Outline outline, const Rules& rules) {
  const auto roleAt = [&](std::size_t draw) { return drawRoleOf(outline.trace->nameAt(outline.draw(draw).label)); };
  const auto usual = static_cast<std::uint32_t>(rules.draws.size());
  const bool named = !outline.draws.empty() && roleAt(0) != DrawRole::Other;
  if (!outline.parts.empty() && outline.parts.front().closer == noEvent) {
    outline.parts.clear();
    if (named) splitByRecurrence(outline);
    for (std::uint32_t first = 0; !named && first + usual <= outline.draws.size(); first += usual) {
      outline.parts.push_back({first, usual});
    }
  }
  std::vector<Box> boxes;
  Box ground{.x1 = rules.terrain.runway};
  for (std::int32_t segment = 0; const Outline::Part& part : outline.parts) {
    if (!(ground.x1 < rules.limits.maxDistance) || (!part.whole && part.count < usual)) break;
    RoleValues values;
    values[DrawRole::GapRoll] = values[DrawRole::WallRoll] = 1;
    for (std::uint32_t slot = 0; slot < (named ? part.count : std::min(part.count, usual)); ++slot) {
      values[named ? roleAt(part.first + slot) : drawRoleOf(rules.draws[slot])] = outline.draw(part.first + slot).value;
    }
    const SegmentShape shape =
        shapeSegment(rules.terrain, rules.stages[rules.stageAt(ground.x1)], ground.x1, ground.top, values);
    ground = shape.ground;
    boxes.emplace_back(ground).segment = segment;
    if (shape.wall) boxes.emplace_back(*shape.wall).segment = segment;
    ++segment;
  }
  return boxes;
}

}  // namespace

TracedTerrain terrainOf(const Trace& trace, std::size_t attempt, const Game& game) {
  const std::vector outlines = outlinesOf(trace);
  const Outline& outline = outlines[std::min(attempt, outlines.size() - 1)];
  TracedTerrain terrain{.rebuilt = trace.boxes.empty() && !game.code()};
  if (terrain.rebuilt) terrain.boxes = rebuiltBoxes(outline, game.rules());
  for (std::int32_t segment = 0; const Outline::Part& part : outline.parts) {
    if (part.closer == noEvent) break;
    for (const Box& box : trace.boxesOf(outline.event(part.closer))) terrain.boxes.emplace_back(box).segment = segment;
    ++segment;
  }
  std::erase_if(terrain.boxes,
                [](const Box& box) { return !(std::abs(box.x0) + std::abs(box.x1) + std::abs(box.top) < 1e10); });
  for (const Box* below = nullptr; Box& box : terrain.boxes) {
    const bool stands = below != nullptr && box.x0 >= below->x0 && box.x1 <= below->x1 && box.top > below->top;
    if (stands && !std::isfinite(box.bottom)) box.bottom = below->top;
    if (!stands) below = &box;
  }
  return terrain;
}

std::optional<double> distanceOfDifference(const TraceDiff& diff, const Difference& difference,
                                           const TracedTerrain& terrain, const Course& course) {
  if (!difference.segment) {
    const auto x = diff.a->field(diff.a->events[difference.eventA], "x");
    return x && std::abs(*x) <= course.length() ? x : std::nullopt;
  }
  const std::size_t segment = *difference.segment;
  if (!diff.againstGame) {
    const auto box = std::ranges::find(terrain.boxes, static_cast<std::int32_t>(segment), &Box::segment);
    if (box != terrain.boxes.end()) return box->x0;
  }
  return segment < course.segments.size() ? std::optional(course.segments[segment].start) : std::nullopt;
}

}  // namespace courselab
