#include "core/edit/rules_document.hpp"

#include <algorithm>

#include "core/edit/rules_text.hpp"
#include "core/rules/rules_check.hpp"
#include "core/text/error.hpp"

namespace courselab {
namespace {

bool holdsRules(std::string_view text) {
  try {
    rulesFromJson(parseJson(text));
    return true;
  } catch (const Error&) {
    return false;
  }
}

void keepVersion(const Path& path, std::string_view replacement) {
  std::error_code error;
  if (!std::filesystem::is_regular_file(path, error)) return;
  const std::string text = readFile(path, maxRulesBytes);
  if (text == replacement) return;

  const Path folder = versionsFolder(path);
  std::filesystem::create_directory(folder, error);
  if (error) throw Error("file.cannotWrite", pathText(folder), error.message());
  // What is not rules is kept too, under a name that no audit will read.
  const char* const extension = holdsRules(text) ? ".json" : ".bak";
  Path version;
  for (Instant when = now(); version.empty() || std::filesystem::exists(version, error); ++when) {
    std::string name = instantText(when);
    std::ranges::replace(name, ':', '-');
    version = folder / (name + extension);
  }
  writeFile(version, text);
}

}  // namespace

Path versionsFolder(const Path& rulesFile) {
  return Path(rulesFile).replace_extension(".versions");
}

std::vector<Path> earlierVersions(const Path& rulesFile) {
  std::vector<Path> versions;
  std::error_code noFolder;
  for (const auto& entry : std::filesystem::directory_iterator(versionsFolder(rulesFile), noFolder)) {
    if (entry.path().extension() == ".json") versions.push_back(entry.path());
  }
  std::ranges::sort(versions);
  return versions;
}

RulesDocument::RulesDocument() : text_(standInRulesText()), rules_(standInRules()) {}

RulesDocument::RulesDocument(const Path& path)
    : path_(std::filesystem::absolute(path)), text_(readFile(path, maxRulesBytes)), rules_(parseRules(text_, path)) {}

std::string RulesDocument::textOf(const Rules& rules) const {
  return rules == rules_ ? text_ : rulesText(rules, Json::parse(text_));
}

void RulesDocument::save(const Rules& rules, const Path& path) {
  checkRules(rules);
  std::string text = textOf(rules);
  // A file that passed the reader's limits could never be opened again.
  if (text.size() > maxRulesBytes) throw Error("file.tooLarge", pathText(path), maxRulesBytes / 0x1p20);
  parseRules(text, path);
  keepVersion(path, text);
  writeFile(path, text);
  path_ = std::filesystem::absolute(path);
  text_ = std::move(text);
  rules_ = rules;
}

bool RulesDocument::changedOnDisk() const {
  std::error_code ignored;
  return path_ && std::filesystem::is_regular_file(*path_, ignored) && readFile(*path_, maxRulesBytes) != text_;
}

}  // namespace courselab
