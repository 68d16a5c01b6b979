#pragma once

#include <string>
#include <vector>

namespace courselab {

/// Plain text, which each format escapes in its own way.
struct TextTable {
  std::string title;
  std::vector<std::string> notes;
  /// The headings first.
  std::vector<std::vector<std::string>> rows;
  /// The one column of words. The others hold numbers.
  std::size_t wordColumn = 0;
};

std::string markdownOf(const TextTable& table);

/// The rows alone. Text beyond ASCII gets a byte order mark, without which Excel misreads it.
std::string csvOf(const TextTable& table);

/// A page that needs no other file. `languageTag` is "en" or the like.
std::string htmlOf(const TextTable& table, std::string_view languageTag);

}  // namespace courselab
