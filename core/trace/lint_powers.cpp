#include "core/trace/lint_powers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "core/script/loaded_script.hpp"

namespace courselab {
namespace {

constexpr std::string_view spaces = " \t\r\n";

bool loads(const ScriptSource& source) {
  try {
    const LoadedScript script(source, {.watchesEngine = true});
    return true;
  } catch (const ScriptError&) {
    return false;
  }
}

/// How many characters from the front of `text` make one operand: names, numbers, dots and whole brackets.
/// `openers` are the brackets that open in the direction of reading.
std::size_t operandLength(std::ranges::random_access_range auto text, std::string_view openers,
                          std::string_view closers) {
  std::size_t length = 0;
  for (int depth = 0; length < text.size(); ++length) {
    const char c = text[length];
    depth += static_cast<int>(openers.contains(c)) - static_cast<int>(closers.contains(c));
    if (depth < 0 || (depth == 0 && !closers.contains(c) && !isNameByte(c) && c != '.' && c != '#')) break;
  }
  return length;
}

/// The text with the operator at `at` rewritten, if its operands are plain enough to find.
std::optional<std::string> withCall(std::string_view text, std::size_t at) {
  const std::size_t leftEnd = text.substr(0, at).find_last_not_of(spaces) + 1;
  const std::size_t left = leftEnd - operandLength(text.substr(0, leftEnd) | std::views::reverse, ")]", "([");
  const bool assigns = text.substr(at).starts_with("**=");
  const std::size_t right = at + (assigns ? 3 : 2);
  const std::size_t first = std::min(text.find_first_not_of(" \t\r\n+-~", right), text.size());
  const std::size_t end = assigns ? std::min(text.find_first_of(";\n", first), text.size())
                                  : first + operandLength(text.substr(first), "([", ")]");
  if (left == leftEnd || end == first) return std::nullopt;
  const std::string_view base = text.substr(left, at - left);
  return fmt::format(R"({}{}{}Math["power operator"]({},{}){})", text.substr(0, left), assigns ? base : "",
                     assigns ? "=" : "", base, text.substr(right, end - right), text.substr(end));
}

}  // namespace

ScriptSource withPowersAsCalls(const ScriptSource& source) {
  constexpr int mostTried = 300;
  std::string text = source.text();
  // From the right, because the operator binds that way.
  std::size_t at = text.size();
  for (int tried = 0; tried < mostTried && at > 0 && (at = text.rfind("**", at - 1)) != std::string::npos && at > 0;) {
    const auto rewritten = withCall(text, at);
    if (!rewritten) continue;
    ++tried;
    // A stray character breaks the script only where it is code, and not in a comment or a string.
    const bool isCode = !loads({source.name(), std::string(text).insert(at + 1, "@")});
    if (!isCode || !loads({source.name(), *rewritten})) continue;
    at += rewritten->size() - text.size();
    text = *rewritten;
  }
  return {source.name(), std::move(text)};
}

}  // namespace courselab
