#include "core/trace/trace.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/course/course_json.hpp"
#include "core/script/script.hpp"
#include "core/sim/replay.hpp"

namespace courselab {
namespace {

class CourseTracer {
 public:
  explicit CourseTracer(const Course& course) : course_(course), trace_{.seed = course.seed, .names = course.names} {
    if (const ScriptSource* script = scriptOf(*course.game)) file_ = pathText(pathFromText(script->name()).filename());
  }

  /// Adds segments until there are `count`, or the course is made as far as `x`.
  void addSegments(std::size_t count, double x) {
    for (; segments_ < std::min(count, course_.segments.size()) && course_.segments[segments_].start <= x;
         ++segments_) {
      const Segment& segment = course_.segments[segments_];
      for (; draws_ < segment.firstDraw + segment.drawCount; ++draws_) {
        const Draw& draw = course_.draws[draws_];
        trace_.events.push_back({.label = draw.name, .site = site(draw.line), .number = draws_, .value = draw.value});
      }
      trace_.events.push_back({.kind = EventKind::Segment,
                               .hasBoxes = true,
                               .number = segments_,
                               .first = static_cast<std::uint32_t>(trace_.boxes.size()),
                               .count = segment.boxCount});
      trace_.boxes.append_range(course_.boxesOf(segment));
    }
  }

  void addFrames(const Recording& recording, std::size_t segments) {
    constexpr double lookAhead = 40;
    const std::array names = {add("x"), add("y"), add("vy")};
    replay(course_, recording, [&](std::size_t frame, const Runner& runner, bool) {
      addSegments(segments, runner.x + lookAhead);
      trace_.events.push_back({.kind = EventKind::Frame,
                               .number = static_cast<std::uint32_t>(frame),
                               .first = static_cast<std::uint32_t>(trace_.fields.size()),
                               .count = names.size(),
                               .value = recording.frames[frame]});
      trace_.fields.insert(trace_.fields.end(), {{names[0], runner.x}, {names[1], runner.y}, {names[2], runner.vy}});
    });
  }

  Trace take() { return std::move(trace_); }

 private:
  std::int32_t add(std::string name) {
    trace_.names.push_back(std::move(name));
    return static_cast<std::int32_t>(trace_.names.size() - 1);
  }

  std::int32_t site(std::int32_t line) {
    if (line == 0) return -1;
    const auto [known, added] = sites_.try_emplace(line);
    if (added) known->second = add(fmt::format("{}:{}", file_, line));
    return known->second;
  }

  const Course& course_;
  Trace trace_;
  std::string file_;
  std::map<std::int32_t, std::int32_t> sites_;
  std::uint32_t segments_ = 0;
  std::uint32_t draws_ = 0;
};

Json eventJson(const Trace& trace, const TraceEvent& event, const Layout& names) {
  Json json;
  switch (event.kind) {
    case EventKind::Draw:
      json["value"] = event.value;
      break;
    case EventKind::Segment:
      json["segment"] = event.number;
      if (event.hasBoxes) json["boxes"] = Json::array();
      for (const Box& box : trace.boxesOf(event)) json["boxes"].push_back(boxJson(names, box));
      break;
    case EventKind::Frame:
      json = {{"frame", event.number}, {"ms", event.value}, {"state", Json::object()}};
      for (const StateField& field : trace.fieldsOf(event)) json["state"][trace.nameAt(field.name)] = field.value;
      break;
    case EventKind::Unseeded:
      json["unseeded"] = true;
      break;
    case EventKind::Restart:
      json["restart"] = true;
      break;
  }
  if (event.label >= 0) json["label"] = trace.nameAt(event.label);
  if (event.site >= 0) json["site"] = trace.nameAt(event.site);
  return json;
}

}  // namespace

std::optional<double> Trace::field(const TraceEvent& frame, std::string_view wanted) const {
  for (const StateField& each : fieldsOf(frame)) {
    if (nameAt(each.name) == wanted) return each.value;
  }
  return std::nullopt;
}

Trace traceOfCourse(const Course& course, std::size_t segments, const Recording* recording) {
  CourseTracer tracer(course);
  if (recording != nullptr) {
    tracer.addFrames(*recording, segments);
  } else {
    tracer.addSegments(segments, course.length());
  }
  return tracer.take();
}

std::string traceText(const Trace& trace) {
  const Layout names{.names = trace.names};
  Json header = {{"format", traceFormat}};
  if (trace.seed) header["seed"] = *trace.seed;
  std::string text = jsonText(header) + '\n';
  for (const TraceEvent& event : trace.events) text += jsonText(eventJson(trace, event, names)) + '\n';
  return text;
}

Message eventName(const Trace& trace, const TraceEvent& event) {
  const std::string_view label = trace.nameAt(event.label);
  const std::string_view site = trace.nameAt(event.site);
  if (!label.empty())
    return site.empty() ? Message("trace.name.label", label) : Message("trace.name.both", label, site);
  if (event.kind == EventKind::Unseeded) {
    return site.empty() ? Message("trace.name.call") : Message("trace.name.callAt", site);
  }
  return site.empty() ? Message("trace.name.none") : Message("trace.name.site", site);
}

Message eventSummary(const Trace& trace, const TraceEvent& event) {
  constexpr std::size_t longest = 200;
  std::string details;
  switch (event.kind) {
    case EventKind::Draw:
      return Message("trace.event.draw", event.number, event.value, trace.nameAt(event.label),
                     trace.nameAt(event.site));
    case EventKind::Segment:
      for (const Box& box : trace.boxesOf(event)) {
        if (details.size() < longest) details += fmt::format(" [{:.2f}, {:.2f}] {:.2f}", box.x0, box.x1, box.top);
      }
      return Message("trace.event.segment", event.number, details);
    case EventKind::Frame:
      for (const StateField& field : trace.fieldsOf(event)) {
        if (details.size() < longest) details += fmt::format(" {}={:.6g}", trace.nameAt(field.name), field.value);
      }
      return Message("trace.event.frame", event.number, event.value, details);
    case EventKind::Unseeded:
      return Message("trace.event.unseeded", trace.nameAt(event.site));
    default:
      return Message("trace.event.restart");
  }
}

}  // namespace courselab
