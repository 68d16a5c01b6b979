#include "core/trace/trace_file.hpp"

#include <algorithm>

#include "core/text/error.hpp"
#include "core/text/scanner.hpp"
#include "core/trace/event_reader.hpp"
#include "core/trace/pasted_values.hpp"

namespace courselab {
namespace {

constexpr auto nowhere = std::string_view::npos;

/// Where the first `{"` is, with any space between.
std::size_t firstObject(std::string_view text) {
  for (std::size_t at = text.find('{'); at != nowhere; at = text.find('{', at + 1)) {
    const std::size_t following = text.find_first_not_of(" \t\r\n", at + 1);
    if (following != nowhere && text[following] == '"') return at;
  }
  return nowhere;
}

/// The length of the object that the text begins with, or of the whole text if it never closes.
std::size_t objectLength(std::string_view text) {
  bool quoted = false;
  for (std::size_t at = 0, depth = 0; at < text.size(); ++at) {
    if (text[at] == '"') quoted = !quoted;
    if (quoted && text[at] == '\\') ++at;
    if (quoted) continue;
    if (text[at] == '{') ++depth;
    if (text[at] == '}' && --depth == 0) return at + 1;
  }
  return text.size();
}

/// Reads objects that stand one a line, in an array, over several lines, or between a console's call sites.
class ObjectSplitter {
 public:
  ObjectSplitter(std::string_view text, EventReader& reader) : rest_(text), reader_(reader) {}

  void readAll() {
    skip(firstObject(rest_));
    try {
      while (!rest_.empty()) {
        readObject();
        const std::string_view between = rest_.substr(0, rest_.find('{'));
        // Quotes or a brace out here are the remains of an event, and losing one would change the diagnosis.
        if (const std::size_t stray = between.size() > 2 ? between.find_first_of("\"}") : nowhere; stray != nowhere) {
          skip(stray);
          throw Error("trace.file.badJson");
        }
        skip(between.size());
      }
    } catch (const Error& error) {
      throw Error("trace.file.atLine", line_, error.message());
    }
  }

 private:
  void readObject() {
    constexpr std::size_t longLine = 1 << 16;
    simdjson::dom::object object;
    const auto parses = [&](std::size_t length) {
      const std::string_view piece = rest_.substr(0, length);
      // simdjson reads a little past the end, which for all but the last events is more of the text.
      const bool needsCopy = rest_.size() - length < simdjson::SIMDJSON_PADDING;
      return parser_.parse(piece.data(), piece.size(), needsCopy).get(object) == simdjson::SUCCESS;
    };
    std::size_t length = onePerLine_ ? std::min(rest_.substr(0, longLine).find('\n'), rest_.size()) : 0;
    const bool wholeLine = onePerLine_ && length < longLine && parses(length);
    if (!wholeLine) {
      length = objectLength(rest_);
      if (!parses(length)) throw rest_[length - 1] == '}' ? Error("trace.file.badJson") : Error("trace.file.cutShort");
      onePerLine_ = rest_.substr(length).starts_with('\n') || rest_.substr(length).starts_with("\r\n");
    }
    reader_.read(object, line_);
    if (wholeLine) {
      rest_.remove_prefix(length);
    } else {
      skip(length);
    }
  }

  void skip(std::size_t length) {
    line_ += static_cast<std::uint32_t>(std::ranges::count(rest_.substr(0, length), '\n'));
    rest_.remove_prefix(length);
  }

  std::string_view rest_;
  EventReader& reader_;
  simdjson::dom::parser parser_;
  std::uint32_t line_ = 1;
  bool onePerLine_ = true;
};

}  // namespace

Trace parseTrace(std::string_view text, std::string name, const SeedRule& rule) {
  Trace trace{.name = std::move(name)};
  try {
    if (text.contains('\0')) throw Error("trace.file.notText");
    EventReader reader(trace, rule);
    if (firstObject(text) == nowhere) {
      for (const PastedValue& each : readPastedValues(text))
        reader.add({.line = each.line, .value = each.written.value});
    } else {
      trace.events.reserve(std::min<std::size_t>(std::ranges::count(text, '\n'), maxTraceEvents));

      ObjectSplitter(text, reader).readAll();
    }
    if (std::ranges::all_of(trace.events, [](const TraceEvent& event) { return event.kind == EventKind::Restart; })) {
      throw Error("trace.file.empty");
    }
  } catch (const Error& error) {
    throw error.at(trace.name);
  }
  return trace;
}

Trace loadTrace(const Path& path, const SeedRule& rule) {
  return parseTrace(readFile(path, maxTraceBytes), pathText(path), rule);
}

}  // namespace courselab
