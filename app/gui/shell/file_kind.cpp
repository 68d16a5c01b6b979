#include "app/gui/shell/file_kind.hpp"

#include <fstream>

#include "core/text/scanner.hpp"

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
  // Draws pasted from a console are long fractions below 1; a spreadsheet's first numbers are not.
  const auto number = head.find("0.");
  const bool fractions = number != std::string::npos && head.find_first_not_of("0123456789", number + 2) > number + 4 &&
                         number < 200 && extension != ".csv" && extension != ".tsv" &&
                         !foldText(head.substr(0, 200)).contains("elapsed");
  return fractions ? FileKind::Trace : FileKind::Leaderboard;
}

}  // namespace courselab::gui
