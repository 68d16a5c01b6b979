#pragma once

#include "core/audit/audit.hpp"
#include "core/audit/synthetic/board.hpp"

namespace courselab {

/// Statistics are not expected to tell on shorter runs.
inline constexpr double longRunMetres = 2000;

/// How an audit did on one kind of synthetic player.
struct ScoreRow {
  std::string_view kind;
  /// Of the kinds that only statistics can show, only the long ones.
  std::size_t runs = 0;
  /// With the finding that the kind should get.
  std::size_t caught = 0;
  std::size_t suspicious = 0;
  std::size_t rejected = 0;
};

/// A row for each `Cheat`, from an audit of all of a board's runs.
std::vector<ScoreRow> scoreAudit(const SyntheticBoard& board, const Audit& audit);

}  // namespace courselab
