#pragma once

#include <optional>

#include "core/course/game.hpp"
#include "core/text/string_table.hpp"

namespace courselab {

struct StageRow {
  std::size_t index = 0;
  const Stage* stage = nullptr;
  double to = 0;
  /// Nothing when a script moves the runner itself.
  std::optional<Range> speed;
  std::optional<double> earliestSeconds;
};

/// The stages that begin before the finish. They point into the game's rules.
std::vector<StageRow> stageRows(const Game& game);

enum class GuideFormat : std::uint8_t { Markdown, Csv, Html };

std::string stageGuide(const Game& game, GuideFormat format, Language language = Language::English);

}  // namespace courselab
