#include "core/script/draw_places.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace courselab {
namespace {

/// The name that the nearest `name =` or `name:` before a call assigns to, within its statement.
std::string_view assignedName(std::string_view line, int column) {
  constexpr std::size_t farthest = 200;
  std::size_t length = 0;
  // Columns count characters.
  for (int seen = 0; length < line.size(); ++length) {
    if ((line[length] & 0xC0) != 0x80 && ++seen == column) break;
  }
  std::string_view before = line.substr(0, length).substr(length - std::min(length, farthest));
  before.remove_prefix(before.rfind(';') + 1);
  for (std::size_t at = before.size(); at-- > 1;) {
    const char following = at + 1 < before.size() ? before[at + 1] : ' ';
    const bool assigns = before[at] == '=' && following != '=' && following != '>';
    if (!assigns && (before[at] != ':' || before.substr(0, at).contains('?'))) continue;
    const std::size_t end = before.find_last_not_of(' ', at - 1) + 1;
    std::size_t begin = end;
    while (begin > 0 && isNameByte(before[begin - 1])) --begin;
    if (begin < end) return before.substr(begin, end - begin);
  }
  return {};
}

/// Tells helpers from the code that uses them: a helper draws in one place only, and is called from several.
class HelperFinder {
 public:
  explicit HelperFinder(std::span<const CallStack> stacks) {
    for (const CallStack& stack : stacks) {
      for (std::size_t depth = 0; depth + 1 < stack.size(); ++depth) {
        callers_[stack[depth]].insert(stack[depth + 1]);
        places_[stack[depth].function].insert(stack[depth]);
      }
    }
  }

  ScriptPlace placeOf(const CallStack& stack) {
    std::size_t chosen = 0;
    for (std::size_t depth = 0; depth + 1 < stack.size() && places_[stack[depth].function].size() == 1; ++depth) {
      if (callers_[stack[depth]].size() > 1) chosen = depth + 1;
    }
    return stack.empty() ? ScriptPlace() : stack[chosen];
  }

 private:
  std::map<ScriptPlace, std::set<ScriptPlace>> callers_;
  std::map<std::string, std::set<ScriptPlace>> places_;
};

}  // namespace

void placeDraws(Attempt& attempt, const ScriptSource& source) {
  Layout& layout = attempt.layout;
  HelperFinder helpers(attempt.stacks);
  std::vector<Draw> placed;
  for (const CallStack& stack : attempt.stacks) {
    const ScriptPlace place = helpers.placeOf(stack);
    const std::string_view name = assignedName(source.line(place.line), place.column);
    placed.push_back({.name = name.empty() ? -1 : static_cast<std::int32_t>(layout.names.size()), .line = place.line});
    if (!name.empty()) layout.names.emplace_back(name);
  }
  for (std::size_t index = 0; index < layout.draws.size(); ++index) {
    Draw& draw = layout.draws[index];
    const Draw& model = placed[attempt.stackOfDraw[index]];
    draw.line = model.line;
    if (draw.name < 0) draw.name = model.name;
  }
}

}  // namespace courselab
