#include "core/course/course_json.hpp"

namespace courselab {

std::string_view boxKindName(BoxKind kind) {
  return std::array<std::string_view, 3>{"solid", "hazard", "decor"}[static_cast<std::size_t>(kind)];
}

Json boxJson(const Layout& layout, const Box& box) {
  Json json = {{"x0", box.x0}, {"x1", box.x1}, {"top", box.top}};
  if (box.bottom != bottomless) json["bottom"] = box.bottom;
  if (box.kind != BoxKind::Solid) json["kind"] = boxKindName(box.kind);
  if (box.label >= 0) json["label"] = layout.nameAt(box.label);
  return json;
}

Json courseJson(const Course& course) {
  Json segments = Json::array();
  for (const Segment& segment : course.segments) {
    Json json = {{"index", segments.size()}, {"stage", segment.stage}, {"start", segment.start}, {"end", segment.end}};
    Json& draws = json["draws"] = Json::array();
    for (const Draw& draw : course.drawsOf(segment)) draws.push_back(draw.value);
    Json& boxes = json["boxes"] = Json::array();
    for (const Box& box : course.boxesOf(segment)) boxes.push_back(boxJson(course, box));
    segments.push_back(std::move(json));
  }
  return {{"seed", course.seed}, {"rulesId", course.rulesId()}, {"segments", std::move(segments)}};
}

}  // namespace courselab
