#include "core/edit/recovery.hpp"

#include <fmt/format.h>

#include <random>

#include "core/text/error.hpp"

namespace courselab {
namespace {

/// A copy is a rules file with this one key more.
constexpr std::string_view originKey = "unsavedWorkOn";

}  // namespace

RecoveryCopy::RecoveryCopy(const Path& folder) : path_(folder / fmt::format("{:08x}.json", std::random_device()())) {}

void RecoveryCopy::follow(const RulesEditor& editor) {
  if (editor.previewing()) return;
  if (!editor.unsaved()) {
    discard();
  } else if (std::exchange(written_, editor.game()) != editor.game()) {
    Json copy = rulesToJson(editor.rules());
    if (const auto& file = editor.document().path()) copy[originKey] = pathText(*file);
    std::error_code reportedByTheWrite;
    std::filesystem::create_directories(path_.parent_path(), reportedByTheWrite);
    writeFile(path_, jsonText(copy));
  }
}

void RecoveryCopy::discard() {
  std::error_code ignored;
  if (std::exchange(written_, nullptr)) std::filesystem::remove(path_, ignored);
}

std::vector<Recovered> findRecovered(const Path& folder) {
  std::vector<Recovered> found;
  std::error_code noFolder;
  for (const auto& entry : std::filesystem::directory_iterator(folder, noFolder)) {
    try {
      const Json copy = parseJson(readFile(entry.path(), maxRulesBytes));
      Recovered recovered{.copy = entry.path(), .rules = rulesFromJson(copy)};
      if (copy.contains(originKey)) recovered.file = pathFromText(copy[originKey].get<std::string>());
      found.push_back(std::move(recovered));
    } catch (const std::exception&) {
      continue;
    }
  }
  return found;
}

RulesEditor restore(const Recovered& recovered) {
  const auto original = [&] {
    try {
      return recovered.file ? RulesDocument(*recovered.file) : RulesDocument();
    } catch (const Error&) {
      // The work is worth having even when its file is gone.
      return RulesDocument();
    }
  };
  RulesEditor editor(original());
  editor.apply(Message("edit.recover"), recovered.rules);
  return editor;
}

}  // namespace courselab
