#include "app/gui/view/terrain_painter.hpp"

#include <algorithm>

#include "core/rules/stage_names.hpp"

namespace courselab::gui {
namespace {

Range heightsOfBox(const Strip& strip, const Box& box) {
  return {std::max(box.bottom, strip.y.low - 1), box.top};
}

ImU32 turfOf(const Course& course, const Box& box) {
  return stageColour(box.segment < 0 ? 0 : course.segments[box.segment].stage);
}

/// With more boxes than pixels, each column shows its highest.
void paintSkyline(const Strip& strip, const Course& course) {
  std::vector<const Box*> highest(static_cast<std::size_t>(strip.width()) + 1);
  const auto columnOf = [&](double x) {
    return static_cast<std::size_t>(std::clamp(strip.pixelX(x) - strip.min.x, 0.0F, strip.width()));
  };
  for (const Box& box : course.boxes) {
    if (box.kind == BoxKind::Decor || !strip.shows(box.x0, box.x1)) continue;
    for (std::size_t column = columnOf(box.x0), last = columnOf(box.x1); column <= last; ++column) {
      if (highest[column] == nullptr || box.top > highest[column]->top) highest[column] = &box;
    }
  }
  for (float left = strip.min.x; const Box* box : highest) {
    if (box != nullptr) {
      strip.list->AddRectFilled({left, strip.pixelY(box->top)}, {left + 1, strip.max.y},
                                blend(palette().ground, turfOf(course, *box), 0.35F));
    }
    ++left;
  }
}

void paintFinish(const Strip& strip, double x) {
  if (!strip.shows(x, x)) return;
  const float square = px(6);
  for (int row = 0; square * static_cast<float>(row) < strip.height(); ++row) {
    const ImVec2 corner(strip.pixelX(x) + (row % 2 == 0 ? 0 : -square),
                        strip.min.y + (square * static_cast<float>(row)));
    strip.list->AddRectFilled(corner, corner + ImVec2(square, square), faded(palette().text, 0.55F));
  }
}

}  // namespace

Range heightsOf(const Course& course) {
  Range tops{0, 1};
  for (const std::uint32_t box : course.obstacles) {
    tops = {std::min(tops.low, course.boxes[box].top), std::max(tops.high, course.boxes[box].top)};
  }
  const double room = std::max(3.0, (tops.high - tops.low) * 0.4);
  return {tops.low - room, tops.high + room};
}

void paintBox(const Strip& strip, const Box& box, ImU32 turf, float alpha) {
  const Palette& p = palette();
  const Range across{box.x0, box.x1};
  if (box.kind == BoxKind::Decor) {
    strip.fill(across, heightsOfBox(strip, box), faded(p.dim, 0.18F * alpha));
  } else if (box.kind == BoxKind::Hazard) {
    strip.fill(across, heightsOfBox(strip, box), faded(p.bad, 0.55F * alpha));
    strip.outline(across, heightsOfBox(strip, box), faded(p.bad, alpha));
    if (box.x1 - box.x0 > strip.metresPerPixel() * px(8)) {
      strip.caption(strip.at(across.lerp(0.5), box.top), icon("zap"), faded(p.bad, alpha), {0.5F, 1});
    }
  } else if (box.role == BoxRole::Wall) {
    strip.fill(across, heightsOfBox(strip, box), faded(p.wall, alpha));
  } else {
    strip.fill(across, heightsOfBox(strip, box), faded(p.ground, alpha));
    strip.fill(across, {std::max(box.bottom, strip.valueAt(strip.pixelY(box.top) + px(3))), box.top},
               faded(turf, alpha));
  }
}

void paintTerrain(const Strip& strip, const Course& course, std::size_t fadeFrom) {
  const auto inSight = [&](const Box& box) { return strip.shows(box.x0, box.x1); };
  if (static_cast<float>(std::ranges::count_if(course.boxes, inSight)) > strip.width() / px(2)) {
    paintSkyline(strip, course);
  } else {
    for (Box box : course.boxes) {
      if (!inSight(box)) continue;
      if (box.role == BoxRole::Wall) box.bottom = course.boxes[course.segments[box.segment].firstBox].top;
      const bool hinted = box.segment >= 0 && static_cast<std::size_t>(box.segment) >= fadeFrom;
      paintBox(strip, box, turfOf(course, box), hinted ? 0.14F : 1);
    }
  }
  paintFinish(strip, course.length());
}

void paintOutline(const Strip& strip, const Course& course, ImU32 colour, const Course* same) {
  for (std::size_t i = 0; const Box& box : course.boxes) {
    const std::size_t index = i++;
    if (!strip.shows(box.x0, box.x1) || box.x1 - box.x0 < strip.metresPerPixel() / 2) continue;
    if (same != nullptr && box.segment >= 0 && static_cast<std::size_t>(box.segment) < same->segments.size() &&
        std::ranges::contains(same->boxesOf(same->segments[box.segment]), box)) {
      continue;
    }
    if (same != nullptr && box.segment < 0 && index < same->boxes.size() && same->boxes[index] == box) continue;
    Range up = heightsOfBox(strip, box);
    if (box.role == BoxRole::Wall) up.low = course.boxes[index - 1].top;
    strip.outline({box.x0, box.x1}, up, colour, 1);
  }
}

void paintStages(const Strip& strip, const Course& course) {
  const auto& stages = course.rules().stages;
  for (std::size_t i = 0; i < stages.size(); ++i) {
    const double from = i == 0 ? std::min(0.0, strip.x.low) : stages[i].from;
    const double to = i + 1 < stages.size() ? stages[i + 1].from : std::max(course.length(), strip.x.high);
    if (!strip.shows(from, to)) continue;
    const float left = std::max(strip.min.x, strip.pixelX(from));
    const float right = std::min(strip.max.x, strip.pixelX(to));
    const ImU32 tint = faded(stageColour(i), 0.16F);
    const ImU32 clear = faded(tint, 0);
    strip.list->AddRectFilledMultiColor({left, strip.min.y}, {right, strip.max.y}, tint, tint, clear, clear);
    if (i > 0) strip.upright(from, faded(stageColour(i), 0.4F));
    const UseFace small(Face::Small);
    for (const std::string& name : {stageName(course.rules(), i), fmt::to_string(i)}) {
      if (textWidth(name) + px(10) > right - left) continue;
      strip.caption({left + px(6), strip.min.y + px(3)}, name, blend(stageColour(i), palette().text, 0.4F));
      break;
    }
  }
}

void paintFeature(const Strip& strip, const Course& course, const Feature& feature, ImU32 colour) {
  if (!feature.box && !feature.segment) return;
  const Range across = extentOf(course, feature);
  if (!strip.shows(across.low, across.high)) return;
  Range up{strip.y.low - 1, 0};
  if (feature.box) {
    const Box& box = course.boxes[*feature.box];
    up = {box.role == BoxRole::Wall ? course.boxes[*feature.box - 1].top : heightsOfBox(strip, box).low, box.top};
  } else if (const Segment& segment = course.segments[*feature.segment]; segment.boxCount > 0) {
    up.high = course.boxes[segment.firstBox].top;
  }
  strip.fill(across, up, faded(colour, 0.16F));
  strip.outline(across, up, colour, 2);
}

std::string stageName(const Rules& rules, std::size_t stage) {
  const std::string name = stageNameIn(language(), rules.stages[stage]);
  return name.empty() ? tr("view.stageNumber", stage) : name;
}

}  // namespace courselab::gui
