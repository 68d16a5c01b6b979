#include "core/audit/run_file.hpp"

#include <algorithm>
#include <array>

#include "core/audit/csv.hpp"
#include "core/audit/json_records.hpp"
#include "core/audit/run_parser.hpp"
#include "core/text/scanner.hpp"

namespace courselab {
namespace {

/// Small enough for a batch to stay in a core's own cache while it is parsed.
constexpr std::size_t pieceBytes = 256 << 10;
constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

bool opensAsJson(std::string_view head) {
  Scanner scanner(head);
  scanner.skipAny(" \t\r\n");
  while (scanner.takeAny({"//", "```"})) scanner.skipPast('\n');
  scanner.skipAny(" \t\r\n[");
  return scanner.atEnd() || scanner.take("{") || scanner.take("]");
}

void visitRuns(TextStream stream, const KnownGames& games, const RunVisitor& visit) {
  RunFile file(std::move(stream));
  for (RecordBatch batch; file.next(batch);) {
    for (const RecordPlace& place : batch.places) {
      RunRecord record{.place = place};
      if (readRecord(record, batch.textOf(place), file.table().get(), games) && !visit(record)) return;
    }
  }
}

RunVisitor collectInto(std::vector<RunRecord>& records, std::size_t maxRuns) {
  return [&records, maxRuns](RunRecord& record) {
    records.push_back(std::move(record));
    return records.size() < maxRuns;
  };
}

}  // namespace

bool readRecord(RunRecord& record, std::string_view text, const RunTable* table, const KnownGames& games) {
  record.problem = {};
  try {
    if (text.empty()) {
      record.run = {};
      throw Error("runs.listCutShort");
    }
    if (table != nullptr) return table->readRow(text, games, record.run);
    parseRunInto(record.run, text, games);
  } catch (const Error& error) {
    record.problem = Message("run.atLine", record.place.line, error.message());
  }
  return true;
}

RunFile::RunFile(TextStream stream) : stream_(std::move(stream)) {
  readMore(pending_);
  if (pending_.starts_with(byteOrderMark)) {
    offset_ = byteOrderMark.size();
    pending_.erase(0, offset_);
  }
  // UTF-16 has a zero in every other byte of JSON.
  if (pending_.substr(0, 4).contains('\0')) throw Error("run.notUtf8");
  if (opensAsJson(pending_)) {
    inList_ = foldText(pending_.substr(0, pending_.find('{'))) == "[";
    return;
  }
  const std::string_view head = std::string_view(pending_).substr(0, pending_.find_last_of("\r\n") + 1);
  if (pending_.contains("\n{\"")) return;
  if (!isUtf8(head)) throw Error("run.notUtf8");
  auto table = findRunTable(ended_ ? pending_ : head);
  if (!table) throw Error("runs.noHeader");
  pending_.erase(0, table->bodyOffset);
  offset_ += table->bodyOffset;
  line_ = table->bodyLine;
  table_ = std::make_shared<const RunTable>(std::move(*table));
}

void RunFile::readMore(std::string& text) {
  // Doubling keeps the search for the end of a long record linear.
  const std::size_t wanted = std::min(text.size() + std::max(pieceBytes, text.size()), maxRunBytes + pieceBytes);
  while (!ended_ && text.size() < wanted)
    ended_ = !stream_.appendTo(text, std::max<std::size_t>(wanted - text.size(), 64));
}

std::size_t RunFile::cutRecords(RecordBatch& batch) {
  const std::string& text = batch.text;
  std::size_t at = 0;
  while (at < text.size()) {
    const RecordSpan span =
        table_ ? nextCsvRow(text, at, table_->separator, nullptr) : nextJsonRecord(text, at, inList_);
    // The last record of a piece waits, since what follows it says whether a list was cut short.
    if ((!span.complete || (inList_ && span.end == text.size())) && !ended_) break;
    line_ += span.linesBefore;
    const auto bytes = static_cast<std::uint32_t>(span.end - span.begin);
    if (bytes > 0) batch.places.push_back({batch.offset + span.begin, line_, bytes});
    if (table_ && !isUtf8(std::string_view(text).substr(span.begin, bytes))) {
      throw Error("run.atLine", line_, Message("run.notUtf8"));
    }
    // A record that was cut says so itself.
    const bool endsOpen =
        bytes == 0 ? !std::string_view(text).substr(at).contains(']') : span.complete && span.end == text.size();
    if (inList_ && ended_ && span.end == text.size() && endsOpen)
      batch.places.push_back({batch.offset + span.end, line_, 0});
    line_ += span.linesInside;
    at = span.end;
  }
  return at;
}

bool RunFile::next(RecordBatch& batch) {
  // Room that is never touched costs nothing, and growing would copy.
  batch.text.reserve(16 * pieceBytes);
  batch.text.assign(pending_);
  batch.offset = offset_;
  batch.places.clear();
  if (batch.text.size() < pieceBytes) readMore(batch.text);
  std::size_t used = cutRecords(batch);
  while (used == 0 && !ended_) {
    if (batch.text.size() > maxRunBytes) throw Error("run.atLine", line_, Message("run.tooLarge", maxRunBytes >> 20));
    readMore(batch.text);
    used = cutRecords(batch);
  }
  pending_.assign(batch.text, used);
  offset_ += used;
  return used > 0;
}

bool asksForEncoding(const Error& error) {
  constexpr std::array keys = {"run.notUtf8", "runs.notInEncoding", "runs.unknownEncoding"};
  return std::ranges::any_of(keys, [&](std::string_view key) { return error.message().holds(key); });
}

void forEachRun(const Path& path, const std::string& encoding, const KnownGames& games, const RunVisitor& visit) {
  try {
    visitRuns(TextStream(path, encoding), games, visit);
  } catch (const Error& error) {
    throw error.at(pathText(path));
  }
}

std::vector<RunRecord> readRuns(const Path& path, const KnownGames& games, std::size_t maxRuns,
                                const std::string& encoding) {
  std::vector<RunRecord> records;
  forEachRun(path, encoding, games, collectInto(records, maxRuns));
  return records;
}

std::vector<RunRecord> readRunsFromText(std::string_view text, const KnownGames& games) {
  std::vector<RunRecord> records;
  visitRuns(TextStream(std::string(text)), games, collectInto(records, SIZE_MAX));
  return records;
}

}  // namespace courselab
