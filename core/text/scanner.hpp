#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>

namespace courselab {

/// Typed text made comparable: trimmed, with full-width letters, digits and spaces as ASCII, in lower case.
std::string foldText(std::string_view text);

/// The start of a user's text, short enough to quote in a message.
std::string excerpt(std::string_view text);

/// Takes pieces from the front of a text.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : rest_(text) {}

  bool atEnd() const { return rest_.empty(); }
  bool atDigit() const { return !atEnd() && isDigit(rest_.front()); }
  std::string_view rest() const { return rest_; }

  bool take(std::string_view piece) {
    if (!rest_.starts_with(piece)) return false;
    rest_.remove_prefix(piece.size());
    return true;
  }

  bool takeAny(std::initializer_list<std::string_view> pieces) {
    return std::ranges::any_of(pieces, [this](std::string_view piece) { return take(piece); });
  }

  void skipAny(std::string_view characters) {
    takeWhile([characters](char c) { return characters.contains(c); });
  }

  void skipPast(char last) {
    takeWhile([last](char c) { return c != last; });
    take({&last, 1});
  }

  std::string_view digits() { return takeWhile(isDigit); }

  std::string_view letters() {
    return takeWhile([](char c) { return c >= 'a' && c <= 'z'; });
  }

 private:
  static bool isDigit(char c) { return c >= '0' && c <= '9'; }

  std::string_view takeWhile(auto wanted) {
    const std::string_view taken(rest_.begin(), std::ranges::find_if_not(rest_, wanted));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string_view rest_;
};

}  // namespace courselab
