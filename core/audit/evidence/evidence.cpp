#include "core/audit/evidence/evidence.hpp"

#include "core/audit/audit_export.hpp"
#include "core/audit/evidence/charts.hpp"

namespace courselab {

std::vector<std::pair<std::string_view, Message>> Evidence::facts() const {
  std::vector<std::pair<std::string_view, Message>> facts;
  if (entry.key.empty()) return facts;
  const auto plain = [](const std::string& text) { return Message("audit.idLabel", text); };
  facts.emplace_back("evidence.day", plain(seedText(run.seed)));
  facts.emplace_back("evidence.claimed", Message("evidence.distanceInTime", run.distance, run.elapsed));
  if (const auto& outcome = judgement.outcome) {
    facts.emplace_back("evidence.replayed",
                       Message("evidence.distanceInTime", outcome->distance, outcome->gameSeconds));
    facts.emplace_back("evidence.recording",
                       Message("evidence.framesAndPresses", outcome->frames, judgement.takeOffs.size()));
  }
  if (run.serverSeconds) facts.emplace_back("evidence.serverClock", Message("evidence.seconds", *run.serverSeconds));
  if (run.submittedAt) {
    facts.emplace_back("evidence.submitted",
                       plain(run.submittedText.empty() ? zonedText(*run.submittedAt, zone) : run.submittedText));
  }
  if (const GamePtr& game = judgement.game) {
    const Message name = game->isStandIn() ? Message("evidence.standIn") : plain(game->rules().name);
    facts.emplace_back("evidence.rules", Message("evidence.rulesWithId", name, game->id(run.seed)));
  }
  return facts;
}

std::optional<ChartKind> chartFor(const Finding& finding) {
  switch (finding.code) {
    case FindingCode::SlowMotion:
      return finding.frame ? ChartKind::FrameLengths : ChartKind::Claim;
    case FindingCode::MachineTiming:
      return ChartKind::Offsets;
    case FindingCode::CopiedInputs:
      return ChartKind::Windows;
    case FindingCode::OverSpeed:
    case FindingCode::OverDistance:
    case FindingCode::FasterThanCurve:
    case FindingCode::DistanceMismatch:
    case FindingCode::ElapsedMismatch:
      return ChartKind::Claim;
    default:
      return std::nullopt;
  }
}

Evidence gatherEvidence(const Audit& audit, std::size_t index) {
  Evidence evidence{.entry = audit.entries[index]};
  if (evidence.entry.key.empty()) return evidence;
  evidence.run = audit.load(evidence.entry);
  evidence.judgement = judgeRun(evidence.run, audit.summary.games);
  evidence.zone = audit.summary.games.seedRule(evidence.run.rules);
  if (evidence.entry.original) evidence.original = audit.load(audit.entries[*evidence.entry.original]);

  const auto set = [&](ChartKind kind, std::optional<Chart> chart) {
    evidence.charts[static_cast<std::size_t>(kind)] = std::move(chart);
  };
  const Limits& limits =
      evidence.judgement.game ? evidence.judgement.game->rules().limits : audit.summary.games.widestLimits();
  if (!evidence.judgement.course) {
    set(ChartKind::Claim, claimChart(evidence, limits, nullptr));
    return evidence;
  }
  const Playback playback(evidence.judgement.course, evidence.run.recording);
  set(ChartKind::Claim, claimChart(evidence, limits, &playback));
  set(ChartKind::FrameLengths, frameLengthChart(playback));
  set(ChartKind::OddFrames, oddFrameChart(playback));
  set(ChartKind::Windows, windowChart(evidence));
  set(ChartKind::Offsets, offsetChart(evidence.entry, playback));
  return evidence;
}

}  // namespace courselab
