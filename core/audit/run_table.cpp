#include "core/audit/run_table.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "core/audit/csv.hpp"
#include "core/random/dates.hpp"
#include "core/text/markup.hpp"
#include "core/text/scanner.hpp"

namespace courselab {
namespace {

constexpr std::size_t maxTitleRows = 50;
constexpr std::array requiredFields = {RunField::DaySeed, RunField::Distance, RunField::Elapsed};

struct HeadingWords {
  RunField field;
  /// When two columns could be one field, the earlier word wins.
  std::string_view words;
};

constexpr std::array<HeadingWords, 9> headingWords = {{
    {RunField::Format, "format"},
    {RunField::Id, "id runid 走行id 記録id 識別子"},
    {RunField::Name,
     "name playername player username user nickname 名前 プレイヤー名 プレーヤー名 プレイヤー プレーヤー ユーザー名 "
     "ニックネーム 氏名 なまえ"},
    {RunField::Rules, "rules rulesid ルール ルールid"},
    {RunField::DaySeed, "seed シード シード値 date day 日付 年月日"},
    {RunField::Distance, "distance 距離 走行距離 到達距離 score スコア 記録"},
    {RunField::Elapsed,
     "elapsed elapsedtime elapsedseconds 経過時間 経過秒数 経過秒 経過 走行時間 プレイ時間 所要時間 seconds duration "
     "秒数 秒 time タイム 時間"},
    {RunField::SubmittedAt,
     "submittedat submitted 送信日時 投稿日時 登録日時 提出日時 送信時刻 投稿時刻 timestamp createdat タイムスタンプ "
     "日時"},
    {RunField::ServerSeconds, "serverseconds"},
}};

/// The rank of "date" among the seed's words.
constexpr std::size_t firstDateWord = 3;

struct Heading {
  RunField field;
  std::size_t rank = 0;
  /// What follows the word in brackets.
  std::string unit;
};

std::optional<Heading> readHeading(std::string_view cell) {
  std::string folded = foldText(cell);
  std::erase_if(folded, [](char c) { return std::string_view(" _-#*:\r\n)]").contains(c); });
  const std::size_t bracket = std::min(folded.find_first_of("(["), folded.size());
  const std::string_view word = std::string_view(folded).substr(0, bracket);
  for (const auto& [field, words] : headingWords) {
    std::size_t rank = 0;
    for (const auto each : std::views::split(words, ' ')) {
      if (std::string_view(each) == word)
        return Heading{field, rank, folded.substr(std::min(bracket + 1, folded.size()))};
      ++rank;
    }
  }
  return std::nullopt;
}

std::size_t requiredAmong(const std::vector<std::string>& cells) {
  return std::ranges::count_if(requiredFields, [&](RunField field) {
    return std::ranges::any_of(cells, [&](const std::string& cell) {
      return readHeading(cell).transform([](const Heading& heading) { return heading.field; }) == field;
    });
  });
}

/// A column in other units would make honest scores look impossible.
void vetUnit(const Heading& heading, std::string_view cell) {
  constexpr std::array<std::string_view, 10> others = {"km",  "cm", "ft",     "ms", "msec",
                                                       "min", "h",  "ミリ秒", "分", "キロ"};
  if (std::ranges::contains(others, heading.unit)) throw Error("runs.otherUnit", excerpt(cell));
}

void assignColumns(RunTable& table) {
  std::vector<std::optional<Heading>> headings(table.header.size());
  std::ranges::transform(table.header, headings.begin(), readHeading);
  table.fields.resize(headings.size());
  for (const RunField field : headingWords | std::views::transform(&HeadingWords::field)) {
    const auto rankOf = [&](const std::optional<Heading>& each) {
      return each && each->field == field ? each->rank : SIZE_MAX;
    };
    const auto best = std::ranges::min_element(headings, {}, rankOf);
    const std::string_view name = runFieldNames[static_cast<std::size_t>(field)];
    if (rankOf(*best) == SIZE_MAX) {
      if (std::ranges::contains(requiredFields, field)) throw Error("runs.missingColumn", table.bodyLine - 1, name);
      continue;
    }
    if (std::ranges::count(headings, rankOf(*best), rankOf) > 1)
      throw Error("runs.repeatedColumn", table.bodyLine - 1, name);
    vetUnit(**best, table.header[best - headings.begin()]);
    table.fields[best - headings.begin()] = field;
    if (field == RunField::DaySeed) table.seedIsDate = (*best)->rank >= firstDateWord;
  }
}

/// The mark that the first rows show. Failing that, a spreadsheet that separates with semicolons writes commas.
DecimalMark markOfRows(const RunTable& table, std::string_view head) {
  std::array<std::size_t, 3> shown{};
  bool hasComma = false;
  std::vector<std::string> cells;
  for (std::size_t at = table.bodyOffset; at < head.size();) {
    at = nextCsvRow(head, at, table.separator, &cells).end;
    for (const auto& [cell, field] : std::views::zip(cells, table.fields)) {
      if (field != RunField::Distance && field != RunField::Elapsed) continue;
      ++shown[static_cast<std::size_t>(markShownBy(foldText(cell)))];
      hasComma = hasComma || cell.contains(',');
    }
  }
  const auto [open, points, commas] = shown;
  if (points != commas) return points > commas ? DecimalMark::Point : DecimalMark::Comma;
  return table.separator == ';' && hasComma ? DecimalMark::Comma : DecimalMark::Unknown;
}

/// A row of units under the header, or of totals at the foot. A player called Total has a day.
bool isAside(const WrittenRun& written, std::string_view firstCell) {
  const auto isOneOf = [](std::string_view cell, std::initializer_list<std::string_view> words) {
    std::string folded = foldText(cell);
    std::erase_if(folded, [](char c) { return std::string_view("()[]:").contains(c); });
    return std::ranges::contains(words, folded);
  };
  if (isOneOf(written[RunField::Distance], {"m", "メートル"}) &&
      isOneOf(written[RunField::Elapsed], {"s", "sec", "秒"}))
    return true;
  if (firstCell.starts_with("```")) return true;
  if (!isOneOf(firstCell, {"total", "sum", "average", "合計", "総計", "平均"})) return false;
  try {
    // A sum of seeds can spell a date too, thousands of years ahead.
    return parseDate(written[RunField::DaySeed], {}) > 29991231;
  } catch (const Error&) {
    return true;
  }
}

/// A date that a spreadsheet saved as its count of days, between the years 2000 and 2099, as text. Else empty.
std::string fromSerial(std::string_view cell) {
  const std::size_t digits = Scanner(cell).digits().size();
  if (digits != 5 || cell.find_first_not_of("0123456789.,") != std::string_view::npos) return {};
  const double days = parseWrittenNumber(cell, DecimalMark::Unknown);
  if (days < 36'526 || days >= 73'051) return {};
  const Day epoch = std::chrono::year(1899) / 12 / 30;
  return instantText(epoch + std::chrono::seconds(std::llround(days * 86'400)))
      .substr(0, cell.size() == digits ? 10 : 19);
}

}  // namespace

bool RunTable::readRow(std::string_view row, const KnownGames& games, Run& run) const {
  thread_local std::vector<std::string> cells;
  nextCsvRow(row, 0, separator, &cells);
  // Dashes rule off a header, or stand for no units.
  const auto isFiller = [](const std::string& cell) {
    return foldText(cell).find_first_not_of("-:=") == std::string::npos;
  };
  const auto isBlank = [](const std::string& cell) { return cell.empty() || foldText(cell).empty(); };
  if (std::ranges::all_of(cells, isFiller) || cells == header) return false;

  WrittenRun written{.mark = mark};
  for (const auto& [cell, field] : std::views::zip(cells, fields)) {
    if (field) written[*field] = cell;
  }
  // The apostrophe with which an export keeps a formula as text.
  for (std::string_view& text : written.texts) {
    if (text.starts_with('\'') && looksLikeFormula(text.substr(1))) text.remove_prefix(1);
  }
  const std::string day = seedIsDate ? fromSerial(written[RunField::DaySeed]) : "";
  if (!day.empty()) written[RunField::DaySeed] = day;
  if (isAside(written, cells.front())) return false;
  run = {};
  readLabels(written, run);
  // A separator inside a value that has no quotes moves every later cell.
  if (!std::ranges::all_of(cells | std::views::drop(fields.size()), isBlank)) {
    throw Error("run.extraCells", cells.size(), fields.size());
  }
  const std::string moment = fromSerial(written[RunField::SubmittedAt]);
  if (!moment.empty()) written[RunField::SubmittedAt] = moment;
  readClaim(written, games, run);
  return true;
}

std::optional<RunTable> findRunTable(std::string_view head) {
  std::optional<RunTable> best;
  std::size_t bestCount = 0;
  for (const char separator : {',', ';', '\t', '|'}) {
    RunTable table{.separator = separator};
    while (table.bodyLine <= maxTitleRows && table.bodyOffset < head.size() && bestCount < requiredFields.size()) {
      const RecordSpan row = nextCsvRow(head, table.bodyOffset, separator, &table.header);
      table.bodyOffset = row.end;
      table.bodyLine += row.linesInside;
      if (const std::size_t count = requiredAmong(table.header); count > bestCount) {
        bestCount = count;
        best = table;
      }
    }
  }
  if (best) {
    assignColumns(*best);
    best->mark = markOfRows(*best, head);
  }
  return best;
}

}  // namespace courselab
