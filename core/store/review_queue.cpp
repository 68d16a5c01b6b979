#include "core/store/review_queue.hpp"

#include <tbb/parallel_sort.h>

#include <map>
#include <unordered_set>

#include "core/audit/audit_export.hpp"
#include "core/store/scores.hpp"
#include "core/text/markup.hpp"
#include "core/text/scanner.hpp"

namespace courselab {
namespace {

bool matches(const AuditEntry& entry, const QueueQuery& query, std::string_view search) {
  return (!query.day || (entry.seed == query.day && !entry.key.empty())) &&
         (!query.verdict || entry.verdict() == query.verdict) &&
         (!query.finding || hasFinding(entry.findings, *query.finding)) &&
         (search.empty() || foldText(entry.name).contains(search) || foldText(entry.id).contains(search));
}

/// All that sorting looks at, side by side, so that it does not wander over the entries.
struct SortKey {
  double number = 0;
  std::string text;
  double distance = 0;
  std::uint32_t index = 0;
};

SortKey sortKeyOf(const Review& review, const AuditEntry& entry, QueueColumn column) {
  SortKey key{.distance = entry.distance, .index = static_cast<std::uint32_t>(entry.index)};
  switch (column) {
    case QueueColumn::Verdict:
      key.number = std::to_underlying(entry.verdict());
      break;
    case QueueColumn::Decision:
      key.number = std::to_underlying(review.decisions[entry.index]);
      break;
    // Shorter first, so that "r9" comes before "r10".
    case QueueColumn::Id:
      key = {static_cast<double>(entry.id.size()), entry.id, key.distance, key.index};
      break;
    case QueueColumn::Name:
      key.text = foldText(entry.name);
      break;
    case QueueColumn::Date:
      key.number = entry.seed;
      break;
    case QueueColumn::Distance:
      key.number = entry.distance;
      break;
    case QueueColumn::Elapsed:
      key.number = entry.elapsed;
      break;
    case QueueColumn::Findings:
      key.number = entry.findings.empty() ? findingCodeCount : std::to_underlying(entry.findings.front().code);
      break;
  }
  return key;
}

/// Keeps the board's rows in order. Of equal distances the earlier comes first.
void offerToBoard(QueueRows& board, const Audit& audit, const AuditEntry& entry) {
  const auto beats = [&](std::uint32_t row) { return entry.distance > audit.entries[row].distance; };
  if (std::ssize(board) == boardRows && !beats(board.back())) return;
  if (std::ranges::any_of(board, [&](std::uint32_t row) { return audit.entries[row].key == entry.key; })) return;
  board.insert(std::ranges::find_if(board, beats), static_cast<std::uint32_t>(entry.index));
  if (std::ssize(board) > boardRows) board.pop_back();
}

}  // namespace

QueueRows queueRows(const Review& review, const QueueQuery& query, Progress& progress) {
  const std::string search = foldText(query.search);
  std::vector<SortKey> keys;
  for (const AuditEntry& entry : review.audit->entries) {
    if (entry.index % 4096 == 0) progress.advance(0);
    if (matches(entry, query, search)) keys.push_back(sortKeyOf(review, entry, query.column));
  }
  tbb::parallel_sort(keys, [&](const SortKey& a, const SortKey& b) {
    const auto order = std::tie(a.number, a.text) <=> std::tie(b.number, b.text);
    if (order != 0) return query.descending ? order > 0 : order < 0;
    return std::tie(b.distance, a.index) < std::tie(a.distance, b.index);
  });
  QueueRows rows(keys.size());
  std::ranges::transform(keys, rows.begin(), &SortKey::index);
  return rows;
}

QueueRows provenFalse(const Review& review, const QueueRows& rows) {
  const std::vector<AuditEntry>& entries = review.audit->entries;
  QueueRows rejected;
  std::unordered_set<std::string_view> keys;
  for (const std::uint32_t row : rows) {
    if (entries[row].verdict() != Verdict::Rejected || review.decisions[row] != Decision::Undecided) continue;
    rejected.push_back(row);
    keys.insert(entries[row].key);
  }
  for (const AuditEntry& entry : entries) {
    if (review.stands(entry.index)) keys.erase(entry.key);
  }
  std::erase_if(rejected, [&](std::uint32_t row) { return !keys.contains(entries[row].key); });
  return rejected;
}

std::vector<std::pair<Seed, std::size_t>> daysOf(const Audit& audit) {
  std::map<Seed, std::size_t> counts;
  for (const AuditEntry& entry : audit.entries) {
    if (!entry.key.empty()) ++counts[entry.seed];
  }
  return {counts.rbegin(), counts.rend()};
}

TopTens topTens(const Review& review, Seed day) {
  TopTens tops;
  for (const AuditEntry& entry : review.audit->entries) {
    if (entry.seed != day || entry.key.empty() || entry.place.refused) continue;
    offerToBoard(tops.before, *review.audit, entry);
    if (review.stands(entry.index)) offerToBoard(tops.after, *review.audit, entry);
  }
  return tops;
}

QueueRows historyOf(const Audit& audit, std::string_view name) {
  QueueRows rows;
  for (const AuditEntry& entry : audit.entries) {
    if (entry.name == name) rows.push_back(static_cast<std::uint32_t>(entry.index));
  }
  std::ranges::sort(rows, std::greater(), [&](std::uint32_t row) {
    return std::tuple(audit.entries[row].seed, audit.entries[row].submittedAt, row);
  });
  return rows;
}

std::string queueText(const Review& review, const QueueRows& rows,
                      const std::unordered_map<std::string, std::string>& notes, QueueFormat format, Language language,
                      Progress& progress) {
  std::vector<std::string> cells = entryHeadings();
  cells.insert(cells.end(), {"decision", "note"});
  std::string text = format == QueueFormat::Csv ? std::string(csvStart) + csvRow(cells) : "[";
  progress.addWork(rows.size());
  for (const std::uint32_t& row : rows) {
    const AuditEntry& entry = review.audit->entries[row];
    const std::string decision(decisionName(review.decisions[row]));
    const std::string note = notes.contains(entry.key) ? notes.at(entry.key) : "";
    if (format == QueueFormat::Csv) {
      cells = entryCells(entry, language);
      cells.insert(cells.end(), {decision, note});
      text += csvRow(cells);
    } else {
      Json json = entryJson(entry, language);
      json["decision"] = decision;
      json["note"] = note;
      text.append(&row == rows.data() ? "\n" : ",\n").append(jsonText(json));
    }
    progress.advance();
  }
  return format == QueueFormat::Csv ? text : text + "\n]\n";
}

}  // namespace courselab
