#pragma once

#include "core/text/file.hpp"

namespace courselab::gui {

/// `Leaderboard` is anything with many runs: a list, a spreadsheet, a folder or the server's database.
enum class FileKind { Rules, Script, Trace, Track, Run, Leaderboard };

/// Picks the reader that a file is meant for. That reader then has the last word, and explains what is wrong.
FileKind fileKindOf(const Path& path);

}  // namespace courselab::gui
