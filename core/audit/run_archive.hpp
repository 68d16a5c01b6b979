#pragma once

#include <functional>

#include "core/audit/known_games.hpp"

namespace courselab {

/// Runs kept in numbered rows, as the server's database keeps them.
class RunArchive {
 public:
  struct Row {
    std::uint64_t number = 0;
    std::string text;
    /// Kept as evidence only, and never on the board.
    bool refused = false;
  };

  virtual ~RunArchive() = default;
  /// Some of the next rows, in order. None means the end.
  virtual std::vector<Row> rowsAfter(std::uint64_t number) = 0;
  /// Empty when the row is gone.
  virtual std::string textOf(std::uint64_t number) = 0;
};

/// Null for a file that is no archive. It adds the rules that the archive keeps to `games`.
using ArchiveOpener = std::function<std::shared_ptr<RunArchive>(const Path& path, KnownGames& games)>;

}  // namespace courselab
