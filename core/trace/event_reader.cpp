#include "core/trace/event_reader.hpp"

#include <charconv>
#include <cmath>

#include "core/random/dates.hpp"
#include "core/text/error.hpp"
#include "core/text/scanner.hpp"
#include "core/trace/trace_file.hpp"

namespace courselab {
namespace {

using simdjson::dom::element;

/// The members of an object that have these lower-case names, in any letter case. Null counts as absent but for the
/// first.
template <std::size_t Count>
auto membersOf(simdjson::dom::object object, const std::array<std::string_view, Count>& names) {
  const auto sameLetter = [](char written, char lower) { return (written | 0x20) == lower; };
  std::array<std::optional<element>, Count> found;
  for (const auto [key, value] : object) {
    for (std::size_t i = 0; i < Count; ++i) {
      if (!std::ranges::equal(key, names[i], sameLetter)) continue;
      if (i == 0 || !value.is_null()) found[i] = value;
      break;
    }
  }
  return found;
}

/// `JSON.stringify` writes NaN as null, and `toFixed` gives a string.
std::optional<double> numberIn(element value) {
  if (value.is_number()) return value.get_double().value_unsafe();
  if (value.is_null()) return NAN;
  if (!value.is_string()) return std::nullopt;
  const std::string text = foldText(value.get_string().value_unsafe());
  double number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

double requireNumber(const std::optional<element>& value, std::string_view field) {
  const auto number = value ? numberIn(*value) : std::nullopt;
  if (!number) throw Error("trace.file.needsNumber", field);
  return *number;
}

std::uint32_t requireIndex(element value, std::string_view field) {
  const double number = requireNumber(value, field);
  if (number != std::trunc(number) || number < 0 || number >= 0x1p32) throw Error("trace.file.needsIndex", field);
  return static_cast<std::uint32_t>(number);
}

bool isFalse(element value) {
  return value.is_bool() && !value.get_bool().value_unsafe();
}

}  // namespace

void EventReader::read(simdjson::dom::object object, std::uint32_t line) {
  static constexpr std::array<std::string_view, 14> keys = {"value",  "label", "site",   "segment",  "boxes",
                                                            "frame",  "ms",    "state",  "unseeded", "restart",
                                                            "format", "seed",  "values", "events"};
  const auto [value, label, site, segment, boxes, frame, ms, state, unseeded, restart, format, seed, values, events] =
      membersOf(object, keys);
  TraceEvent event{.line = line, .label = label ? name(*label) : -1, .site = site ? name(*site) : -1};
  if (unseeded && !isFalse(*unseeded)) {
    event.kind = EventKind::Unseeded;
  } else if (value) {
    event.value = requireNumber(value, "value");
  } else if (frame && (state || ms || !segment)) {
    event.kind = EventKind::Frame;
    event.number = requireIndex(*frame, "frame");
    event.value = ms ? requireNumber(ms, "ms") : NAN;
    event.first = static_cast<std::uint32_t>(trace_.fields.size());
    if (state) readState(*state, "");
    event.count = static_cast<std::uint32_t>(trace_.fields.size()) - event.first;
  } else if (segment) {
    event.kind = EventKind::Segment;
    event.number = requireIndex(*segment, "segment");
    if (boxes) readBoxes(*boxes, event);
  } else if (restart) {
    if (isFalse(*restart)) return;
    event.kind = EventKind::Restart;
  } else {
    if (!format && !seed && !values && !events) throw Error("trace.file.unknownEvent");
    if (format || seed) readHeader(format, seed);
    if (values || events) readList(values ? *values : *events, line);
    return;
  }
  add(event);
}

void EventReader::add(TraceEvent event) {
  if (trace_.events.size() == maxTraceEvents) throw Error("trace.file.tooLong", maxTraceEvents);
  if (event.kind == EventKind::Draw) event.number = draws_++;
  if (event.kind == EventKind::Restart) draws_ = 0;
  trace_.events.push_back(event);
}

void EventReader::readHeader(std::optional<Element> format, std::optional<Element> seed) {
  const auto textOf = [](element value) {
    return value.is_string() ? std::string(value.get_string().value_unsafe()) : simdjson::minify(value);
  };
  if (format && foldText(textOf(*format)) != traceFormat) {
    const bool later = foldText(textOf(*format)).starts_with("courselab-trace/");
    throw later ? Error("trace.file.laterVersion", excerpt(textOf(*format)))
                : Error("trace.file.otherFormat", excerpt(textOf(*format)));
  }
  if (seed) {
    // A number is taken as it is: a seed that is no date may be the very fault that is looked for.
    const Seed given = seed->is_number() ? requireIndex(*seed, "seed") : parseSeed(textOf(*seed), rule_);
    if (trace_.seed && trace_.seed != given) throw Error("trace.file.twoSeeds");
    trace_.seed = given;
  }
  // Two traces in one file are two attempts.
  if (!trace_.events.empty()) add({.kind = EventKind::Restart});
}

void EventReader::readList(Element list, std::uint32_t line) {
  if (!list.is_array()) throw Error("trace.file.unknownEvent");
  for (const element item : list.get_array()) {
    if (item.is_object()) {
      read(item.get_object(), line);
    } else {
      add({.line = line, .value = requireNumber(item, "values")});
    }
  }
}

void EventReader::readBoxes(Element boxes, TraceEvent& segment) {
  static constexpr std::array<std::string_view, 6> keys = {"x0", "x1", "top", "bottom", "kind", "label"};
  if (!boxes.is_array()) throw Error("trace.file.badBoxes");
  segment.hasBoxes = true;
  segment.first = static_cast<std::uint32_t>(trace_.boxes.size());
  for (const element item : boxes.get_array()) {
    if (!item.is_object()) throw Error("trace.file.badBoxes");
    const auto [x0, x1, top, bottom, kind, label] = membersOf(item.get_object(), keys);
    const std::string kindText = kind && kind->is_string() ? foldText(kind->get_string().value_unsafe()) : "";
    trace_.boxes.push_back({.x0 = requireNumber(x0, "x0"),
                            .x1 = requireNumber(x1, "x1"),
                            .top = top ? requireNumber(top, "top") : NAN,
                            .bottom = bottom ? requireNumber(bottom, "bottom") : bottomless,
                            .label = label ? name(*label) : -1,
                            .kind = kindText == "hazard"  ? BoxKind::Hazard
                                    : kindText == "decor" ? BoxKind::Decor
                                                          : BoxKind::Solid});
    ++segment.count;
  }
}

void EventReader::readState(Element state, const std::string& prefix) {
  constexpr std::size_t longestName = 200;
  if (!state.is_object() || prefix.size() > longestName) throw Error("trace.file.badState");
  for (const auto [key, value] : state.get_object()) {
    if (value.is_object()) readState(value, prefix + std::string(key) + '.');
    const auto number = value.is_bool() ? std::optional(isFalse(value) ? 0.0 : 1.0) : numberIn(value);
    if (number) trace_.fields.push_back({prefix.empty() ? name(key) : name(prefix + std::string(key)), *number});
  }
}

std::int32_t EventReader::name(std::string_view text) {
  if (const auto known = names_.find(text); known != names_.end()) return known->second;
  trace_.names.emplace_back(text);
  return names_.emplace(text, trace_.names.size() - 1).first->second;
}

std::int32_t EventReader::name(Element element) {
  if (!element.is_string()) return name(std::string_view(simdjson::minify(element)));
  const std::string_view text = element.get_string().value_unsafe();
  return text.empty() ? -1 : name(text);
}

}  // namespace courselab
