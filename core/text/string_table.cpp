#include "core/text/string_table.hpp"

#include <array>
#include <map>
#include <string>

#include "core/text/json.hpp"

namespace courselab {

std::span<const EmbeddedFile> coreStrings();

namespace {

struct StringTable {
  std::map<std::string, std::array<std::string, 2>, std::less<>> entries;

  StringTable() { add(coreStrings()); }

  void add(std::span<const EmbeddedFile> files) {
    for (const EmbeddedFile& file : files) {
      const Json strings = Json::parse(file.content);
      for (const auto& [key, texts] : strings.items()) entries.emplace(key, texts);
    }
  }
};

StringTable& stringTable() {
  static StringTable table;
  return table;
}

}  // namespace

std::string_view lookUp(std::string_view key, Language language) {
  const auto& entries = stringTable().entries;
  const auto found = entries.find(key);
  return found == entries.end() ? key : std::string_view(found->second[static_cast<std::size_t>(language)]);
}

void addStrings(std::span<const EmbeddedFile> files) {
  stringTable().add(files);
}

}  // namespace courselab
