#pragma once

#include "core/audit/run_archive.hpp"
#include "core/audit/run_file.hpp"

namespace courselab {

/// The `ArchiveOpener` for the server's database, which may be in use.
std::shared_ptr<RunArchive> openStoredRuns(const Path& path, KnownGames& games);

/// `forEachRun` for the server's database. It adds the rules that the database keeps to `games`.
void forEachStoredRun(const Path& path, KnownGames& games, const RunVisitor& visit);

}  // namespace courselab
