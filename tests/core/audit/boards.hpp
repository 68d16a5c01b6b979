#pragma once

#include <fmt/format.h>

#include <ranges>

#include "core/audit/audit.hpp"
#include "core/audit/synthetic/board.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/files.hpp"

namespace courselab::test {

using Codes = std::vector<std::string_view>;

inline Codes codesOf(std::span<const Finding> findings) {
  Codes codes;
  for (const Finding& finding : findings) codes.push_back(codeName(finding.code));
  return codes;
}

inline KnownGames onWord(const GamePtr& game = standInGame()) {
  KnownGames games;
  games.vouchFor(game);
  return games;
}

inline Audit auditText(std::string_view text, const KnownGames& games = onWord()) {
  const ScratchFolder folder;
  Progress progress;
  return auditAll({.paths = {folder.write("runs", text)}, .games = games}, progress);
}

inline Audit auditOf(const std::vector<Run>& runs, const KnownGames& games = onWord()) {
  std::string text;
  for (const Run& run : runs) text += runText(run) + '\n';
  return auditText(text, games);
}

/// A run of the expected values, by its line.
inline const Run& vectorRun(std::size_t index) {
  static const auto records = readRuns("tests/data/vectors/runs.jsonl", {});
  return records.at(index).run;
}

}  // namespace courselab::test
