#include "core/text/scanner.hpp"

namespace courselab {

std::string foldText(std::string_view text) {
  std::string folded;
  folded.reserve(text.size());
  for (std::size_t i = 0; i < text.size(); ++i) {
    char c = text[i];
    if (const std::string_view three = text.substr(i, 3); (c & 0x80) != 0 && three.size() == 3) {
      if (three >= "！" && three <= "～" && (three[2] & 0xC0) == 0x80) {
        // U+FF01 to U+FF5E repeat ASCII, 0x20 lower.
        c = static_cast<char>((((three[1] & 1) << 6) | (three[2] & 0x3F)) + 0x20);
        i += 2;
      } else if (three == "\u3000" || three == "\u202F") {
        c = ' ';
        i += 2;
      }
    }
    folded += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  }
  constexpr std::string_view blank = " \t\r\n";
  folded.erase(folded.find_last_not_of(blank) + 1);
  folded.erase(0, folded.find_first_not_of(blank));
  return folded;
}

std::string excerpt(std::string_view text) {
  std::size_t length = 60;
  if (text.size() <= length) return std::string(text);
  while (length > 0 && (text[length] & 0xC0) == 0x80) --length;
  return std::string(text.substr(0, length)) + "…";
}

}  // namespace courselab
