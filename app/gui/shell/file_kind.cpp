#include "app/gui/shell/file_kind.hpp"

#include <fstream>

#include "core/store/store.hpp"
#include "core/text/scanner.hpp"
#include "core/trace/pasted_values.hpp"

namespace courselab::gui {
namespace {

/// Up to two. Keys, not values, so that a player's name decides nothing.
int countKey(std::string_view json, std::string_view key) {
  const std::string quoted = '"' + std::string(key) + '"';
  int count = 0;
  for (auto at = json.find(quoted); at != std::string_view::npos && count < 2; at = json.find(quoted, at + 1)) {
    Scanner after(json.substr(at + quoted.size()));
    after.skipAny(" \t\r\n");
    if (after.take(":")) ++count;
  }
  return count;
}

}  // namespace

FileKind fileKindOf(const Path& path) {
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored) || isDatabaseFile(path)) return FileKind::Leaderboard;
  const std::string extension = foldText(pathText(path.extension()));
  if (extension == ".js" || extension == ".mjs") return FileKind::Script;

  std::string head(8 << 20, 0);
  std::ifstream file(path, std::ios::binary);
  // Reading it again gives the system's reason.
  if (!file) readFile(path, 0);
  head.resize(static_cast<std::size_t>(file.read(head.data(), std::ssize(head)).gcount()));

  // A trace's frames may name any field, a run's too.
  if (std::string_view(head).substr(0, head.find('\n')).substr(0, 100).contains("\"courselab-trace/"))
    return FileKind::Trace;
  if (const int runs = std::max(countKey(head, "elapsed"), countKey(head, "frames")); runs > 0) {
    return runs == 1 ? FileKind::Run : FileKind::Leaderboard;
  }
  if (head.contains("\"courselab-rules/") || countKey(head, "stages") > 0) return FileKind::Rules;
  if (countKey(head, "value") > 0) return FileKind::Trace;
  if (head.contains("\"courselab-track/") || countKey(head, "points") == 1) return FileKind::Track;
  return looksLikePastedValues(std::string_view(head).substr(0, 2000)) ? FileKind::Trace : FileKind::Leaderboard;
}

}  // namespace courselab::gui
