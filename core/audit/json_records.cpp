#include "core/audit/json_records.hpp"

#include <algorithm>
#include <cstring>

#include "core/audit/frame_list.hpp"

namespace courselab {
namespace {

/// The place of the next of these characters, or the end. strcspn is vectorised, where find_first_of is not.
std::size_t nextOf(const std::string& text, std::size_t at, const char* characters) {
  while (at < text.size()) {
    at += std::strcspn(text.c_str() + at, characters);
    if (text[at] != '\0') return at;
    ++at;
  }
  return text.size();
}

/// Just past the string that opens at `at`. A line break inside it means that it was cut there.
std::size_t pastString(const std::string& text, std::size_t at) {
  for (++at; at < text.size() && text[at] != '\n'; ++at) {
    if (text[at] == '"') return at + 1;
    if (text[at] == '\\' && text[at + 1] != '\n') ++at;
  }
  return std::min(at, text.size());
}

std::size_t indentAfter(const std::string& text, std::size_t lineBreak) {
  return std::strspn(text.c_str() + lineBreak + 1, " \t");
}

/// Whether the line after this break opens an object that is no deeper than the current record, and is no value.
bool opensRecord(const std::string& text, std::size_t lineBreak, std::size_t recordIndent) {
  const std::size_t indent = indentAfter(text, lineBreak);
  if (indent > recordIndent || text[lineBreak + 1 + indent] != '{') return false;
  return text[lineBreak - 1] != ':' || text[lineBreak + 2 + indent] == '"';
}

}  // namespace

RecordSpan nextJsonRecord(const std::string& text, std::size_t from, bool inList) {
  RecordSpan span{.begin = from};
  std::size_t indent = 0;
  for (; span.begin < text.size() && std::string_view(" \t\r\n,[]").contains(text[span.begin]); ++span.begin) {
    if (text[span.begin] != '\n') continue;
    ++span.linesBefore;
    indent = indentAfter(text, span.begin);
  }
  if (const std::string_view rest = std::string_view(text).substr(span.begin);
      rest.starts_with("//") || rest.starts_with("```")) {
    span.begin = span.end = nextOf(text, span.begin, "\n");
    span.complete = span.end < text.size();
    return span;
  }
  const bool stray = text[span.begin] != '{';
  std::size_t at = stray ? nextOf(text, span.begin, inList ? "\n{,]" : "\n{") : span.begin;
  span.complete = stray && at < text.size();
  for (std::size_t depth = 0; !span.complete && (at = nextOf(text, at, "\"{}\n")) < text.size();) {
    if (text[at] == '"') {
      at = pastString(text, at);
      // A list of frames is nearly all of a record.
      if (const std::string_view rest = std::string_view(text).substr(at); rest.starts_with(":["))
        at += 2 + skipNumbers(rest.substr(2));
    } else if (text[at] != '\n') {
      depth += text[at++] == '{' ? 1 : -1;
      span.complete = depth == 0;
    } else if (opensRecord(text, at, indent)) {
      span.complete = true;
    } else {
      ++span.linesInside;
      ++at;
    }
  }
  span.end = at;
  return span;
}

}  // namespace courselab
