#pragma once

#include <functional>

#include "core/audit/run_table.hpp"
#include "core/audit/text_stream.hpp"

namespace courselab {

/// Where a record is in its file, counted in the file's UTF-8.
struct RecordPlace {
  std::uint64_t offset = 0;
  std::uint64_t line = 0;
  std::uint32_t bytes = 0;
  /// A server refused it, and keeps it only as evidence.
  bool refused = false;
};

struct RunRecord {
  /// With a problem, only its id and name can be relied on.
  Run run;
  /// Why the record is malformed, with its line and field. Empty when it is not.
  Message problem;
  RecordPlace place;
};

/// Whole records, not yet parsed, so that another thread can do that.
struct RecordBatch {
  std::string text;
  /// Of `text` in the file.
  std::uint64_t offset = 0;
  std::vector<RecordPlace> places;

  std::string_view textOf(const RecordPlace& place) const {
    return std::string_view(text).substr(place.offset - offset, place.bytes);
  }
};

/// Reads one record: a row if there is a table, else JSON. False for a row that holds no run.
/// An empty text stands for the missing end of a list.
bool readRecord(RunRecord& record, std::string_view text, const RunTable* table, const KnownGames& games);

/// Cuts a file of runs, in any of its forms, into records. Memory does not grow with the file.
/// Its Errors concern the whole file, and do not name it.
class RunFile {
 public:
  explicit RunFile(TextStream stream);

  /// Null unless the file is CSV.
  const std::shared_ptr<const RunTable>& table() const { return table_; }
  std::uint64_t consumed() const { return stream_.consumed(); }

  /// False at the end. The batch's memory is used again.
  bool next(RecordBatch& batch);

 private:
  void readMore(std::string& text);
  std::size_t cutRecords(RecordBatch& batch);

  TextStream stream_;
  std::shared_ptr<const RunTable> table_;
  /// Read, and not yet in a batch.
  std::string pending_;
  std::uint64_t offset_ = 0;
  std::uint64_t line_ = 1;
  bool inList_ = false;
  bool ended_ = false;
};

/// Whether naming the right encoding is the remedy.
bool asksForEncoding(const Error& error);

/// Returns whether to go on.
using RunVisitor = std::function<bool(RunRecord& record)>;

/// Throws an Error that names the file when it is no file of runs.
void forEachRun(const Path& path, const std::string& encoding, const KnownGames& games, const RunVisitor& visit);

/// The first `maxRuns` records of a file.
std::vector<RunRecord> readRuns(const Path& path, const KnownGames& games, std::size_t maxRuns = SIZE_MAX,
                                const std::string& encoding = {});
std::vector<RunRecord> readRunsFromText(std::string_view text, const KnownGames& games);

}  // namespace courselab
