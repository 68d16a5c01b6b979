#include "app/gui/draws/draw_layers.hpp"

#include <algorithm>

#include "app/gui/view/terrain_painter.hpp"
#include "core/course/draw_story.hpp"

namespace courselab::gui {
namespace {

void paintSegmentSoFar(const Strip& canvas, const Course& course, std::size_t index) {
  const auto number = static_cast<std::size_t>(course.draws[index].segment);
  const Segment& segment = course.segments[number];
  const std::size_t taken = index - segment.firstDraw + 1;
  const SegmentShape shape = shapeSoFar(course, number, taken);
  const float alpha = taken == segment.drawCount ? 1 : 0.7F;
  paintBox(canvas, shape.ground, stageColour(segment.stage), alpha);
  if (shape.wall) {
    Box wall = *shape.wall;
    wall.bottom = shape.ground.top;
    paintBox(canvas, wall, 0, alpha);
  }

  using enum DrawRole;
  const Draw& draw = course.draws[index];
  Range across{shape.ground.x0, shape.ground.x1};
  Range up{canvas.y.low - 1, shape.ground.top};
  if ((draw.role == GapRoll || draw.role == GapSize) && shape.gap > 0) across = {segment.start, shape.ground.x0};
  if ((draw.role == WallRoll || draw.role == WallAt || draw.role == WallHeight) && shape.wall) {
    across = {shape.wall->x0, shape.wall->x1};
    up = {shape.ground.top, shape.wall->top};
  }
  const ImU32 colour = draw.used ? palette().accent : palette().dim;
  if (draw.used) canvas.outline(across, up, colour, 2);
  if (canvas.shows(across.low, across.high)) {
    const std::string words = fmt::format("{}: {}", course.nameAt(draw.name), tr(tellDraw(course, index).result));
    canvas.tag(canvas.at(across.lerp(0.5), std::max(up.high, shape.wall ? shape.wall->top : 0)) - ImVec2(0, px(8)),
               words, colour);
  }
}

/// Each segment's draws as bars, side by side along it. Those not used are hollow.
void paintDrawValues(Strip& lane, const Course& course, std::uint64_t current) {
  lane.y = {0, 1.45};
  if (lane.metresPerPixel() * px(1.5F) * static_cast<double>(course.draws.size()) > course.length()) {
    lane.caption((lane.min + lane.max) / 2, tr("draws.zoomIn"), palette().dim, {0.5F, 0.5F});
    return;
  }
  for (auto segment = std::ranges::upper_bound(course.segments, lane.x.low, {}, &Segment::end);
       segment != course.segments.end() && segment->start < lane.x.high; ++segment) {
    lane.upright(segment->start, palette().border);
    const double slot = (segment->end - segment->start) / (segment->drawCount + 1);
    const std::size_t stride = 1 + static_cast<std::size_t>(lane.metresPerPixel() / slot);
    for (std::size_t i = 0; i < segment->drawCount; i += stride) {
      const std::size_t index = segment->firstDraw + i;
      const Draw& draw = course.draws[index];
      const double middle = segment->start + (slot * static_cast<double>(i + 1));
      const double half = std::min(slot * 0.36, lane.metresPerPixel() * px(7));
      const ImU32 colour = index == current ? palette().accent : faded(palette().turf, index < current ? 0.9F : 0.25F);
      if (draw.used) {
        lane.fill({middle - half, middle + half}, {0, draw.applied}, colour);
      } else {
        lane.outline({middle - half, middle + half}, {-1, draw.applied}, colour, 1);
      }
    }
  }
}

}  // namespace

Layers layersAfterDraw(const CoursePtr& course, std::uint64_t index) {
  Layers layers;
  layers.lanes.push_back(
      {tr("draws.lane"), 58, [course, index](Strip& lane) { paintDrawValues(lane, *course, index); }});
  if (index >= course->draws.size()) return layers;
  const int segment = course->draws[index].segment;
  if (course->game->code()) {
    // A script's boxes come all at once, when it returns.
    layers.fadeFrom = segment < 0 ? 0 : static_cast<std::size_t>(segment) + 1;
  } else {
    layers.fadeFrom = static_cast<std::size_t>(segment);
    layers.overTerrain = [course, index](const Strip& canvas) { paintSegmentSoFar(canvas, *course, index); };
  }
  return layers;
}

void addMarker(Layers& layers, double distance, std::string words, ImU32 colour) {
  layers.overview = [=](const Strip& overview) { overview.upright(distance, colour, 3); };
  layers.overTerrain = [=, others = layers.overTerrain, words = std::move(words)](const Strip& canvas) {
    if (others) others(canvas);
    if (!canvas.shows(distance, distance)) return;
    canvas.upright(distance, colour, 2);
    canvas.tag({canvas.pixelX(distance) + px(4), canvas.min.y + px(46)}, withIcon("flag", words), colour, {0, 0});
  };
}

}  // namespace courselab::gui
