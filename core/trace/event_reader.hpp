#pragma once

#include <simdjson.h>

#include <unordered_map>

#include "core/trace/trace.hpp"

namespace courselab {

/// Builds a trace from its JSON objects, one at a time.
class EventReader {
 public:
  EventReader(Trace& trace, const SeedRule& rule) : trace_(trace), rule_(rule) {}

  void read(simdjson::dom::object object, std::uint32_t line);
  void add(TraceEvent event);

 private:
  using Element = simdjson::dom::element;

  struct NameHash : std::hash<std::string_view> {
    using is_transparent = void;
  };

  void readHeader(std::optional<Element> format, std::optional<Element> seed);
  void readList(Element list, std::uint32_t line);
  void readBoxes(Element boxes, TraceEvent& segment);
  void readState(Element state, const std::string& prefix);
  std::int32_t name(std::string_view text);
  std::int32_t name(Element element);

  Trace& trace_;
  SeedRule rule_;
  std::unordered_map<std::string, std::int32_t, NameHash, std::equal_to<>> names_;
  std::uint32_t draws_ = 0;
};

}  // namespace courselab
