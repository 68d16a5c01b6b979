#pragma once

#include "core/audit/run_fields.hpp"

namespace courselab {

/// The layout of a CSV file of runs.
struct RunTable {
  char separator = ',';
  DecimalMark mark = DecimalMark::Unknown;
  /// For each column.
  std::vector<std::optional<RunField>> fields;
  std::vector<std::string> header;
  /// The seed's column is headed as a date, so a spreadsheet may have saved it as a count of days.
  bool seedIsDate = false;
  /// Where the rows begin.
  std::size_t bodyOffset = 0;
  std::size_t bodyLine = 1;

  /// False for a row that holds no run: an empty one, units, totals or the header again. Throws an Error for a
  /// malformed one.
  bool readRow(std::string_view row, const KnownGames& games, Run& run) const;
};

/// Looks for a header in the first rows of a file, under any titles. Nothing when no row names a field of a run.
/// Throws an Error when the best row lacks a column, or has two for one field.
std::optional<RunTable> findRunTable(std::string_view head);

}  // namespace courselab
