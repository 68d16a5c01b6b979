#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "core/text/json.hpp"
#include "core/text/message.hpp"

namespace courselab {

/// From worst to best. A run gets the worst that any of its findings gives.
enum class Verdict : std::uint8_t { Invalid, Rejected, Suspicious, Unverified, Verified };
inline constexpr std::size_t verdictCount = 5;

enum class FindingCode : std::uint8_t {
  Malformed,
  BadSeed,
  OverSpeed,
  OverDistance,
  FutureSeed,
  FasterThanCurve,
  DistanceMismatch,
  ElapsedMismatch,
  LateSeed,
  Desync,
  SlowMotion,
  MachineTiming,
  CopiedInputs,
  NoRecording,
  RulesUnknown,
};
inline constexpr std::size_t findingCodeCount = 15;

struct Finding {
  FindingCode code = FindingCode::Malformed;
  Message message;
  /// Where in the recording the evidence is, when it has a place.
  std::optional<std::uint32_t> frame;
  /// The same place on the course, in metres.
  std::optional<double> x;
};

/// As programs read it: "distance-mismatch".
std::string_view codeName(FindingCode code);
/// A few words for people.
Message codeTitle(FindingCode code);

std::string_view verdictName(Verdict verdict);
std::optional<Verdict> verdictNamed(std::string_view name);
Message verdictTitle(Verdict verdict);
/// What the verdict does and does not say.
Message verdictMeaning(Verdict verdict);

Verdict verdictOf(FindingCode code);
Verdict verdictOf(std::span<const Finding> findings);
bool hasFinding(std::span<const Finding> findings, FindingCode code);

/// `[{code, message, frame?, x?}]`
Json findingsJson(std::span<const Finding> findings, Language language = Language::English);

}  // namespace courselab
