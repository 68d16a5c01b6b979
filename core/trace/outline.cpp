#include "core/trace/outline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace courselab {

std::size_t Outline::drawsBefore(EventIndex index) const {
  return std::ranges::lower_bound(draws, index) - draws.begin();
}

std::size_t Outline::partOfDraw(std::size_t index) const {
  const auto after = std::ranges::upper_bound(parts, index, {}, &Part::first);
  return after == parts.begin() ? 0 : after - parts.begin() - 1;
}

std::vector<double> Outline::values() const {
  std::vector<double> all(draws.size());
  std::ranges::transform(draws, all.begin(), [this](EventIndex index) { return event(index).value; });
  return all;
}

std::vector<Outline> outlinesOf(const Trace& trace) {
  std::vector<Outline> outlines;
  for (EventIndex index = 0; index < trace.events.size(); ++index) {
    Outline outline{.trace = &trace, .begin = index};
    std::uint32_t closed = 0;
    const auto close = [&](EventIndex closer) {
      const auto drawn = static_cast<std::uint32_t>(outline.draws.size());
      outline.parts.push_back({closed, drawn - closed, closer, closer != noEvent});
      closed = drawn;
    };
    for (; index < trace.events.size() && trace.events[index].kind != EventKind::Restart; ++index) {
      const EventKind kind = trace.events[index].kind;
      if (kind == EventKind::Draw) outline.draws.push_back(index);
      if (kind == EventKind::Frame) outline.frames.push_back(index);
      if (kind == EventKind::Unseeded) outline.unseeded.push_back(index);
      if (kind == EventKind::Segment) close(index);
    }
    if (closed < outline.draws.size()) close(noEvent);
    outline.end = index;
    if (outline.end > outline.begin) outlines.push_back(std::move(outline));
  }
  return outlines;
}

bool hasEvents(const Trace& trace, EventKind kind) {
  return std::ranges::contains(trace.events, kind, &TraceEvent::kind);
}

int decimalsOf(double number) {
  const std::string text = fmt::to_string(number);
  const std::size_t mark = std::min(text.find('e'), text.size());
  const int exponent = mark < text.size() ? std::stoi(text.substr(mark + 1)) : 0;
  return static_cast<int>(mark - std::min(text.find('.'), mark - 1) - 1) - exponent;
}

double valueTolerance(const Trace& trace) {
  constexpr std::size_t sample = 500;
  constexpr int fullPrecision = 15;
  std::vector<int> decimals;
  bool singlePrecision = true;
  for (const TraceEvent& event : trace.events) {
    if (event.kind != EventKind::Draw) continue;
    decimals.push_back(std::min(decimalsOf(event.value), fullPrecision));
    singlePrecision = singlePrecision && std::abs(event.value) <= 1 && static_cast<float>(event.value) == event.value;
    if (decimals.size() == sample) break;
  }
  if (decimals.empty()) return 0;
  // The median passes over a value that lost its trailing zeros, and over one that is simply wrong.
  std::ranges::sort(decimals);
  const double tolerance = std::pow(10.0, -std::max(1, decimals[(decimals.size() - 1) / 2]));
  return singlePrecision ? std::max(tolerance, 0x1p-24) : tolerance;
}

}  // namespace courselab
