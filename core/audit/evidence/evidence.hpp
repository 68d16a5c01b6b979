#pragma once

#include "core/audit/audit.hpp"
#include "core/audit/evidence/chart.hpp"
#include "core/audit/judge.hpp"

namespace courselab {

enum class ChartKind : std::uint8_t { Claim, FrameLengths, OddFrames, Windows, Offsets };
inline constexpr std::size_t chartKindCount = 5;

/// All that there is to show about one run.
struct Evidence {
  AuditEntry entry;
  /// Empty when the record is malformed.
  Run run;
  Judgement judgement;
  SeedRule zone;
  /// The run that it copies.
  std::optional<Run> original;
  /// By kind. A run has only those that its recording and its rules allow.
  std::array<std::optional<Chart>, chartKindCount> charts;

  const std::optional<Chart>& chart(ChartKind kind) const { return charts[static_cast<std::size_t>(kind)]; }
  /// Names and values, as an inspector lists them. The names are keys of the string table.
  std::vector<std::pair<std::string_view, Message>> facts() const;
};

/// The chart that best shows a finding, if any does.
std::optional<ChartKind> chartFor(const Finding& finding);

/// Reads the run again. Throws an Error when its file has changed.
Evidence gatherEvidence(const Audit& audit, std::size_t index);

/// Distance against elapsed for these entries, with the limits. Of points that would cover each other only one is kept.
Chart boardChart(const Audit& audit, std::span<const std::uint32_t> entries);

}  // namespace courselab
