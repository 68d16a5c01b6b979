#pragma once

#include <optional>
#include <string>

#include "core/random/seed.hpp"
#include "core/sim/recording.hpp"
#include "core/text/json.hpp"

namespace courselab {

inline constexpr std::string_view runFormat = "courselab-run/1";

/// One score, with its recording if it has one.
struct Run {
  std::string id;
  bool idIsNumber = false;
  std::string name;
  /// The id of the rules that it names, or empty.
  std::string rules;
  Seed seed = 0;
  /// A seed written as a fraction or beyond 32 bits. `seed` is then 0.
  std::optional<double> unfitSeed;
  double distance = 0;
  double elapsed = 0;

  /// The server's time.
  std::optional<Instant> submittedAt;
  /// How much later the true moment may be, when it was written without its seconds or its time.
  std::chrono::milliseconds submittedPrecision{};
  /// Such a time as it was written.
  std::string submittedText;
  /// The time that passed on the server's own clock between the run's ticket and its upload.
  std::optional<double> serverSeconds;

  Recording recording;

  bool hasRecording() const { return !recording.frames.empty(); }
  bool operator==(const Run&) const = default;
};

/// Sets all that only a server may say about a run.
void stampRun(Run& run, Instant submittedAt, std::optional<double> serverSeconds = {});

/// Sixteen hex digits that name a run by its content, so that a decision finds it again in another export.
/// Databases hold these, so the hash must never change.
std::string runKey(const Run& run);

/// The run as one line of `courselab-run/1`.
std::string runText(const Run& run);

/// The id as it was written, or null.
Json runIdJson(const std::string& id, bool isNumber);

}  // namespace courselab
