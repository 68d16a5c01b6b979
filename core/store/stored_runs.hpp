#pragma once

#include "core/audit/run_archive.hpp"

namespace courselab {

/// The `ArchiveOpener` for the server's database, which may be in use.
std::shared_ptr<RunArchive> openStoredRuns(const Path& path, KnownGames& games);

}  // namespace courselab
