#include "core/audit/finding.hpp"

#include <algorithm>
#include <array>

namespace courselab {
namespace {

struct CodeFacts {
  std::string_view name;
  std::string_view title;
  Verdict verdict;
};

constexpr std::array<CodeFacts, findingCodeCount> codeFacts = {{
    {"malformed", "code.malformed", Verdict::Invalid},
    {"bad-seed", "code.badSeed", Verdict::Rejected},
    {"over-speed", "code.overSpeed", Verdict::Rejected},
    {"over-distance", "code.overDistance", Verdict::Rejected},
    {"future-seed", "code.futureSeed", Verdict::Rejected},
    {"faster-than-curve", "code.fasterThanCurve", Verdict::Rejected},
    {"distance-mismatch", "code.distanceMismatch", Verdict::Rejected},
    {"elapsed-mismatch", "code.elapsedMismatch", Verdict::Rejected},
    {"late-seed", "code.lateSeed", Verdict::Suspicious},
    {"desync", "code.desync", Verdict::Suspicious},
    {"slow-motion", "code.slowMotion", Verdict::Suspicious},
    {"machine-timing", "code.machineTiming", Verdict::Suspicious},
    {"copied-inputs", "code.copiedInputs", Verdict::Suspicious},
    {"no-recording", "code.noRecording", Verdict::Unverified},
    {"rules-unknown", "code.rulesUnknown", Verdict::Unverified},
}};

struct VerdictFacts {
  std::string_view name;
  std::string_view title;
  std::string_view meaning;
};

constexpr std::array<VerdictFacts, verdictCount> verdictFacts = {{
    {"invalid", "verdict.invalid", "verdict.invalidMeans"},
    {"rejected", "verdict.rejected", "verdict.rejectedMeans"},
    {"suspicious", "verdict.suspicious", "verdict.suspiciousMeans"},
    {"unverified", "verdict.unverified", "verdict.unverifiedMeans"},
    {"verified", "verdict.verified", "verdict.verifiedMeans"},
}};

const CodeFacts& factsOf(FindingCode code) {
  return codeFacts[static_cast<std::size_t>(code)];
}
const VerdictFacts& factsOf(Verdict verdict) {
  return verdictFacts[static_cast<std::size_t>(verdict)];
}

}  // namespace

std::string_view codeName(FindingCode code) {
  return factsOf(code).name;
}
Message codeTitle(FindingCode code) {
  return Message(factsOf(code).title);
}
std::string_view verdictName(Verdict verdict) {
  return factsOf(verdict).name;
}
Message verdictTitle(Verdict verdict) {
  return Message(factsOf(verdict).title);
}
Message verdictMeaning(Verdict verdict) {
  return Message(factsOf(verdict).meaning);
}
Verdict verdictOf(FindingCode code) {
  return factsOf(code).verdict;
}

std::optional<Verdict> verdictNamed(std::string_view name) {
  const auto found = std::ranges::find(verdictFacts, name, &VerdictFacts::name);
  if (found == verdictFacts.end()) return std::nullopt;
  return static_cast<Verdict>(found - verdictFacts.begin());
}

Verdict verdictOf(std::span<const Finding> findings) {
  Verdict worst = Verdict::Verified;
  for (const Finding& finding : findings) worst = std::min(worst, verdictOf(finding.code));
  return worst;
}

bool hasFinding(std::span<const Finding> findings, FindingCode code) {
  return std::ranges::contains(findings, code, &Finding::code);
}

Json findingsJson(std::span<const Finding> findings, Language language) {
  Json list = Json::array();
  for (const Finding& finding : findings) {
    Json& item = list.emplace_back(Json::object());
    // Growing an ordered object copies all that it holds.
    item.get_ref<Json::object_t&>().reserve(4);
    item["code"] = codeName(finding.code);
    item["message"] = finding.message.text(language);
    if (finding.frame) item["frame"] = *finding.frame;
    if (finding.x) item["x"] = *finding.x;
  }
  return list;
}

}  // namespace courselab
