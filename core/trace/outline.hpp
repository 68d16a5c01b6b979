#pragma once

#include <limits>

#include "core/trace/trace.hpp"

namespace courselab {

using EventIndex = std::uint32_t;
inline constexpr EventIndex noEvent = std::numeric_limits<EventIndex>::max();

/// One attempt of a trace, with its events sorted by kind.
struct Outline {
  /// The draws of one segment.
  struct Part {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
    /// `noEvent` when the trace has no segment events, or ends before this one's.
    EventIndex closer = noEvent;
    /// False for the draws at the end, which more might have followed.
    bool whole = true;
  };

  const Trace* trace = nullptr;
  EventIndex begin = 0;
  EventIndex end = 0;
  std::vector<EventIndex> draws;
  std::vector<EventIndex> frames;
  std::vector<EventIndex> unseeded;
  std::vector<Part> parts;

  const TraceEvent& event(EventIndex index) const { return trace->events[index]; }
  const TraceEvent& draw(std::size_t index) const { return event(draws[index]); }
  /// That draw's event, or the last event when the attempt ends before it.
  EventIndex eventAtDraw(std::size_t index) const { return index < draws.size() ? draws[index] : end - 1; }
  std::size_t drawsBefore(EventIndex index) const;
  /// The part that owns a draw, or the last.
  std::size_t partOfDraw(std::size_t index) const;
  std::vector<double> values() const;
};

/// The attempts in which something happened.
std::vector<Outline> outlinesOf(const Trace& trace);

bool hasEvents(const Trace& trace, EventKind kind);

/// How many digits follow the point in the shortest text for a number.
int decimalsOf(double number);

/// How far a value of this trace may be from the one drawn, judged by the digits that its values have.
double valueTolerance(const Trace& trace);

}  // namespace courselab
