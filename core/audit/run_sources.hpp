#pragma once

#include "core/audit/audit.hpp"

namespace courselab {

struct SourcedBatch {
  RecordBatch batch;
  std::uint32_t source = 0;
};

/// Reads the files, folders and archives of an audit one after another. Errors name the file.
class RunSources {
 public:
  /// Adds the rules that archives keep to `games`.
  RunSources(const AuditInput& input, KnownGames& games, Progress& progress);

  /// A source does not change once a batch of it has been given out.
  const std::vector<AuditSource>& sources() const { return sources_; }
  bool next(SourcedBatch& sourced);

 private:
  bool nextOfFile(AuditSource& source, RecordBatch& batch);
  bool nextOfArchive(RunArchive& archive, RecordBatch& batch);

  Progress& progress_;
  std::vector<AuditSource> sources_;
  std::uint32_t current_ = 0;
  std::optional<RunFile> file_;
  /// Bytes of the file that progress has counted, or the archive's last row.
  std::uint64_t position_ = 0;
};

/// The record of an entry, as it is in its source now.
std::string recordText(const AuditSource& source, const RecordPlace& place);

}  // namespace courselab
