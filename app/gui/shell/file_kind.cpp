#include "app/gui/shell/file_kind.hpp"

#include <fstream>

#include "core/text/scanner.hpp"
#include "core/trace/pasted_values.hpp"

namespace courselab::gui {

FileKind fileKindOf(const Path& path) {
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) return FileKind::Leaderboard;
  const std::string extension = foldText(pathText(path.extension()));
  if (extension == ".js" || extension == ".mjs") return FileKind::Script;

  std::string head(8 << 20, 0);
  std::ifstream file(path, std::ios::binary);
  // Reading it again gives the system's reason.
  if (!file) readFile(path, 0);
  head.resize(static_cast<std::size_t>(file.read(head.data(), std::ssize(head)).gcount()));

  if (head.starts_with("SQLite format 3")) return FileKind::Leaderboard;
  if (head.contains("\"courselab-rules/") || head.contains("\"stages\"")) return FileKind::Rules;
  if (head.contains("\"courselab-trace/") || head.contains("\"value\"")) return FileKind::Trace;
  if (head.contains("\"courselab-track/") || head.contains("\"track\"")) return FileKind::Track;
  if (const auto seed = head.find("\"seed\""); seed != std::string::npos && head.contains('{')) {
    return head.find("\"seed\"", seed + 1) == std::string::npos ? FileKind::Run : FileKind::Leaderboard;
  }
  if (head.contains("\"frames\"")) return FileKind::Run;
  return looksLikePastedValues(std::string_view(head).substr(0, 2000)) ? FileKind::Trace : FileKind::Leaderboard;
}

}  // namespace courselab::gui
