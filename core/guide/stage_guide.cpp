#include "core/guide/stage_guide.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/guide/text_table.hpp"
#include "core/rules/stage_names.hpp"
#include "core/text/message.hpp"

namespace courselab {
namespace {

/// Rounded down, so that it stays a time that nobody can beat.
std::string arrivalText(double seconds, bool asNumber) {
  const auto tenths = static_cast<std::int64_t>(seconds * 10);
  if (asNumber) return fmt::format("{}.{}", tenths / 10, tenths % 10);
  return fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

std::vector<std::string> cellsOf(const StageRow& row, bool withTerrain, bool secondsAsNumber, Language language) {
  const Stage& stage = *row.stage;
  const auto number = [](double value) { return fmt::format("{}", std::round(value * 100) / 100); };
  std::vector cells{fmt::format("{}", row.index + 1), stageNameIn(language, stage), number(stage.from), number(row.to)};
  cells.push_back(row.speed ? fmt::format("{:.1f}", row.speed->low) : "");
  cells.push_back(row.speed ? fmt::format("{:.1f}", row.speed->high) : "");
  cells.push_back(row.earliestSeconds ? arrivalText(*row.earliestSeconds, secondsAsNumber) : "");
  if (!withTerrain) return cells;
  for (const auto& [chance, size] : {std::pair(stage.gapChance, stage.gapSize), {stage.wallChance, stage.wallHeight}}) {
    cells.push_back(number(chance * 100));
    cells.push_back(chance > 0 ? fmt::format("{:.1f}", size.high) : "");
  }
  return cells;
}

TextTable tableOf(const Game& game, bool secondsAsNumber, Language language) {
  const Rules& rules = game.rules();
  const double length = rules.limits.maxDistance;
  TextTable table{.title = Message(rules.name.empty() ? "guide.title" : "guide.titleNamed", rules.name).text(language),
                  .wordColumn = 1};
  if (game.isStandIn()) table.notes.push_back(Message("guide.standIn").text(language));
  const Message note("guide.note", length, arrivalText(game.arrivalTimes().earliest(length), false));
  table.notes.push_back((game.hasOwnStep() ? Message("guide.ownStep") : note).text(language));

  std::vector<std::string_view> headings{"guide.stage",
                                         "guide.name",
                                         "guide.from",
                                         "guide.to",
                                         "guide.speedFrom",
                                         "guide.speedTo",
                                         secondsAsNumber ? "guide.arrivalSeconds" : "guide.arrival"};
  const bool withTerrain = !game.code();
  if (withTerrain)
    headings.insert(headings.end(), {"guide.holeChance", "guide.widestHole", "guide.wallChance", "guide.highestWall"});
  table.rows.emplace_back();
  for (const std::string_view key : headings) table.rows[0].emplace_back(lookUp(key, language));
  for (const StageRow& row : stageRows(game))
    table.rows.push_back(cellsOf(row, withTerrain, secondsAsNumber, language));
  return table;
}

}  // namespace

std::vector<StageRow> stageRows(const Game& game) {
  const std::vector<Stage>& stages = game.rules().stages;
  const double length = game.rules().limits.maxDistance;
  std::vector<StageRow> rows;
  for (std::size_t index = 0; index < stages.size() && stages[index].from < length; ++index) {
    const Stage& stage = stages[index];
    StageRow& row =
        rows.emplace_back(index, &stage, index + 1 < stages.size() ? std::min(stages[index + 1].from, length) : length);
    if (game.hasOwnStep()) continue;
    row.speed = Range{game.speed().at(stage.from), game.speed().at(row.to)};
    row.earliestSeconds = game.arrivalTimes().earliest(stage.from);
  }
  return rows;
}

std::string stageGuide(const Game& game, GuideFormat format, Language language) {
  const TextTable table = tableOf(game, format == GuideFormat::Csv, language);
  if (format == GuideFormat::Csv) return csvOf(table);
  return format == GuideFormat::Html ? htmlOf(table, language == Language::Japanese ? "ja" : "en") : markdownOf(table);
}

}  // namespace courselab
