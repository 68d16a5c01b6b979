#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/error.hpp"

namespace courselab {

inline constexpr std::size_t maxScriptBytes = 4 << 20;
inline constexpr std::size_t maxScriptMemory = 128 << 20;
inline constexpr std::chrono::seconds maxScriptTime(3);
inline constexpr std::size_t maxScriptBoxes = 1'000'000;

/// A place in a script. Lines and columns start at 1, and 0 is unknown.
struct ScriptPlace {
  int line = 0;
  int column = 0;
  std::string function;

  auto operator<=>(const ScriptPlace&) const = default;
};

/// The script's calls in progress, innermost first.
using CallStack = std::vector<ScriptPlace>;

/// A script's text, and the name by which messages call it.
class ScriptSource {
 public:
  ScriptSource(std::string name, std::string text);

  const std::string& name() const { return name_; }
  /// Byte for byte, as the rules id covers it.
  const std::string& saved() const { return saved_; }
  /// With LF for each lone CR: both end a line of JavaScript, but the engine counts only LF.
  const std::string& text() const { return text_; }
  int lineCount() const { return static_cast<int>(lineStarts_.size()); }
  /// Without its line ending, and empty when there is no such line.
  std::string_view line(int number) const;
  int lineAt(std::size_t offset) const;
  /// "game.js:42", or the name alone for line 0.
  std::string placeText(int line) const;

 private:
  std::string name_;
  std::string saved_;
  std::string text_;
  std::vector<std::size_t> lineStarts_;
};

/// A script threw, passed a limit or returned something unusable. The message begins with the file and the line.
class ScriptError : public Error {
 public:
  ScriptError(const ScriptSource& source, int line, const Message& message)
      : Error(Error(message).at(source.placeText(line))), line_(line) {}

  int line() const { return line_; }

 private:
  int line_;
};

/// Whether the byte can be part of a JavaScript name.
constexpr bool isNameByte(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '$' ||
         static_cast<unsigned char>(c) >= 0x80;
}

}  // namespace courselab
