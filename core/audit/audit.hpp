#pragma once

#include <functional>

#include "core/audit/audit_entry.hpp"
#include "core/text/progress.hpp"

namespace courselab {

struct AuditInput {
  /// Files, folders of files, the server's databases, or "-" for standard input.
  std::vector<Path> paths;
  std::string encoding;
  KnownGames games;
  /// Optional.
  ArchiveOpener openArchive;
};

/// Takes the entries of an audit as they become final, so that none has to be kept. A run that the other runs of its
/// day may yet tell on comes after the whole input. Those, and the rest, each come in input order.
struct AuditSink {
  /// Optional. Called by any thread, to do the slow part of taking an entry.
  std::function<std::string(const AuditEntry& entry)> describe;
  /// Called by one thread at a time, with what `describe` gave.
  std::function<void(AuditEntry&& entry, std::string_view description)> take;
};

/// Judges every run, on all cores. Progress is in bytes. Throws an Error when a whole file cannot be read.
AuditSummary auditRuns(const AuditInput& input, const AuditSink& sink, Progress& progress);

/// An audit with all of its entries, in input order.
struct Audit {
  AuditSummary summary;
  std::vector<AuditEntry> entries;

  /// Reads a run again. Throws an Error when it is malformed, or its file has changed.
  Run load(const AuditEntry& entry) const;
};

Audit auditAll(const AuditInput& input, Progress& progress);

}  // namespace courselab
