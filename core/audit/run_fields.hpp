#pragma once

#include <array>
#include <optional>

#include "core/audit/known_games.hpp"
#include "core/audit/run.hpp"
#include "core/audit/written_number.hpp"
#include "core/text/error.hpp"

namespace courselab {

enum class RunField : std::uint8_t {
  Format,
  Id,
  Name,
  Rules,
  DaySeed,
  Distance,
  Elapsed,
  SubmittedAt,
  ServerSeconds,
  Frames,
  Presses,
  Checks
};

inline constexpr std::array<std::string_view, 12> runFieldNames = {
    "format",  "id",          "name",          "rules",  "seed",    "distance",
    "elapsed", "submittedAt", "serverSeconds", "frames", "presses", "checks"};

inline constexpr std::size_t maxFieldBytes = 1000;

/// The single values of a run as they were written, in JSON or in CSV. Empty means absent.
struct WrittenRun {
  std::array<std::string_view, runFieldNames.size()> texts;
  DecimalMark mark = DecimalMark::Unknown;

  std::string_view& operator[](RunField field) { return texts[static_cast<std::size_t>(field)]; }
  std::string_view operator[](RunField field) const { return texts[static_cast<std::size_t>(field)]; }
};

/// An error with the field's name in front.
Error fieldError(RunField field, const Message& problem);

/// Sets the id and the name, by which even a run that cannot be read is told.
void readLabels(const WrittenRun& written, Run& run);

/// Sets all but the labels and the recording. Throws an Error that names the field.
void readClaim(const WrittenRun& written, const KnownGames& games, Run& run);

}  // namespace courselab
