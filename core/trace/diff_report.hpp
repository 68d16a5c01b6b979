#pragma once

#include "core/text/json.hpp"
#include "core/trace/diff.hpp"

namespace courselab {

/// One line of the two traces side by side. Either may be `noEvent`.
struct DiffRow {
  EventIndex a = noEvent;
  EventIndex b = noEvent;
};

/// Every event of A, beside the event of B that it stands for.
std::vector<DiffRow> sideBySide(const TraceDiff& diff);

/// The row at which each difference shows.
std::vector<std::size_t> rowsOf(std::span<const DiffRow> rows, std::span<const Difference> differences);

/// The shape that `courselab trace diff --json` prints.
Json diffJson(const TraceDiff& diff, bool withLater);

}  // namespace courselab
