#include <map>
#include <set>

#include "core/text/scanner.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/files.hpp"

namespace courselab::test {
namespace {

std::vector<Path> productFiles(std::string_view ending) {
  std::vector<Path> files;
  for (const char* folder : {"core", "app/gui", "app/cli", "app/server"}) {
    std::error_code absent;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder, absent)) {
      if (pathText(entry.path()).ends_with(ending)) files.push_back(entry.path());
    }
  }
  return files;
}

std::map<std::string, Json> allStrings() {
  std::map<std::string, Json> strings;
  for (const Path& file : productFiles("strings.json")) {
    const Json entries = parseJson(fileText(file));
    for (const auto& [key, texts] : entries.items())
      EXPECT_TRUE(strings.emplace(key, texts).second) << key << " is given twice";
  }
  return strings;
}

/// Every literal in the sources that is spelled like a key, and whether it is certainly used as one.
std::map<std::string, bool> keyLiterals() {
  std::map<std::string, bool> literals;
  for (const Path& file : productFiles("pp")) {
    const std::string source = fileText(file);
    for (auto open = source.find('"'); open != std::string::npos; open = source.find('"', open + 1)) {
      const auto close =
          source.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-", open + 1);
      const std::string literal = source.substr(open + 1, close - open - 1);
      if (source[close] != '"' || !literal.contains('.') || literal.ends_with('.')) continue;
      const std::string_view before = std::string_view(source).substr(0, open);
      literals[literal] |= before.ends_with("Message(") || before.ends_with("Error(") || before.ends_with(" tr(") ||
                           before.ends_with("(tr(") || before.ends_with(".key = ");
    }
  }
  return literals;
}

std::set<char> placesOf(std::string_view text) {
  std::set<char> places;
  for (Scanner scanner(text); !scanner.atEnd();) {
    scanner.skipPast('{');
    if (!scanner.take("{") && scanner.atDigit()) places.insert(scanner.digits().back());
  }
  return places;
}

TEST(Strings, HaveBothLanguagesWithTheSamePlaces) {
  for (const auto& [key, texts] : allStrings()) {
    ASSERT_EQ(texts.size(), 2) << key;
    const std::string english = texts[0];
    const std::string japanese = texts[1];
    EXPECT_FALSE(english.empty() || japanese.empty()) << key;
    EXPECT_EQ(placesOf(english), placesOf(japanese)) << key;
    const bool sentence = std::ranges::count(english, ' ') > 3 && english.ends_with('.');
    EXPECT_FALSE(sentence && english == japanese) << key << " is not translated";
  }
}

TEST(Strings, AreAllUsedAndNoneIsMissing) {
  const auto strings = allStrings();
  const auto literals = keyLiterals();
  for (const auto& [key, texts] : strings) EXPECT_TRUE(literals.contains(key)) << key << " is never used";
  for (const auto& [literal, isKey] : literals)
    EXPECT_TRUE(!isKey || strings.contains(literal)) << literal << " is missing";
}

TEST(Message, KeepsAUsersBracesAsText) {
  const Message message("error.at", "{0}{}%s", Message("date.unreadable", "{1}"));
  EXPECT_THAT(message.text(), testing::StartsWith("{0}{}%s: \"{1}\" is not a date"));
  EXPECT_THAT(message.text(Language::Japanese), HasSubstr("「{1}」は日付として読めません"));
}

}  // namespace
}  // namespace courselab::test
