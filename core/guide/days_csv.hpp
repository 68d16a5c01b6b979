#pragma once

#include "core/solve/scan.hpp"

namespace courselab {

/// A row for each day, with the columns that a scan with these options fills.
std::string daysCsv(std::span<const DaySummary> days, const ScanOptions& options,
                    Language language = Language::English);

}  // namespace courselab
