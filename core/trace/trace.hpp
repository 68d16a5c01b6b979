#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/course/course.hpp"
#include "core/sim/recording.hpp"
#include "core/text/message.hpp"

namespace courselab {

inline constexpr std::string_view traceFormat = "courselab-trace/1";

enum class EventKind : std::uint8_t { Draw, Segment, Frame, Unseeded, Restart };

struct TraceEvent {
  EventKind kind = EventKind::Draw;
  bool hasBoxes = false;
  /// In the file, or 0.
  std::uint32_t line = 0;
  /// Into `Trace::names`, or −1.
  std::int32_t label = -1;
  std::int32_t site = -1;
  /// A segment's or a frame's own number. For a draw, its index in its attempt.
  std::uint32_t number = 0;
  /// A segment's boxes, or a frame's fields.
  std::uint32_t first = 0;
  std::uint32_t count = 0;
  /// A draw's value, or a frame's length in ms, which is NaN when it was left out.
  double value = 0;
};

struct StateField {
  /// Into `Trace::names`.
  std::int32_t name = 0;
  double value = 0;
};

/// What one device did, in the order it happened.
struct Trace {
  /// What messages call it.
  std::string name;
  std::optional<Seed> seed;
  std::vector<TraceEvent> events;
  std::vector<std::string> names;
  std::vector<Box> boxes;
  std::vector<StateField> fields;

  std::string_view nameAt(std::int32_t index) const {
    return index < 0 ? std::string_view() : names[static_cast<std::size_t>(index)];
  }
  std::span<const Box> boxesOf(const TraceEvent& segment) const {
    return std::span(boxes).subspan(segment.first, segment.count);
  }
  std::span<const StateField> fieldsOf(const TraceEvent& frame) const {
    return std::span(fields).subspan(frame.first, frame.count);
  }
  std::optional<double> field(const TraceEvent& frame, std::string_view wanted) const;
};

/// What a faultless game would trace for the first `segments` of the course. With a recording, its frames follow the
/// segments that they have reached.
Trace traceOfCourse(const Course& course, std::size_t segments = SIZE_MAX, const Recording* recording = nullptr);

/// The `courselab-trace/1` file.
std::string traceText(const Trace& trace);

/// "gapSize at game.js:42", with as much of that as the event has.
Message eventName(const Trace& trace, const TraceEvent& event);

/// One event on one line, for a listing.
Message eventSummary(const Trace& trace, const TraceEvent& event);

}  // namespace courselab
