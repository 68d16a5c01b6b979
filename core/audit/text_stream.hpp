#pragma once

#include <cstdint>
#include <istream>
#include <memory>
#include <string>

#include "core/text/file.hpp"

namespace courselab {

/// A file, standard input or a text in memory, read a piece at a time as UTF-8.
class TextStream {
 public:
  /// The path "-" is standard input. `encoding` is a name that iconv knows, or empty for UTF-8.
  TextStream(const Path& path, const std::string& encoding);
  explicit TextStream(std::string text);

  /// Appends about `bytes` more. False at the end.
  bool appendTo(std::string& text, std::size_t bytes);

  /// Moves on by so many bytes of UTF-8. Only before the first read.
  void skip(std::uint64_t bytes);

  /// Bytes taken from the file so far.
  std::uint64_t consumed() const { return consumed_; }

 private:
  std::size_t appendRaw(std::string& text, std::size_t bytes);

  /// Null for standard input.
  std::unique_ptr<std::istream> file_;
  std::string encoding_;
  std::shared_ptr<void> converter_;
  /// The start of a character whose end has not been read yet.
  std::string undecoded_;
  std::uint64_t toSkip_ = 0;
  std::uint64_t consumed_ = 0;
};

bool isUtf8(std::string_view text);

}  // namespace courselab
