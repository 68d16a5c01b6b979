#include "app/gui/replay/run_inspector.hpp"

#include "app/gui/replay/replay_layers.hpp"
#include "app/gui/widgets/tables.hpp"

namespace courselab::gui {
namespace {

void drawClaim(const Deck& deck) {
  const Run& run = *deck.run();
  const Reel* reel = deck.original();
  if (!ImGui::BeginTable("claim", 3)) return;
  const auto row = [](std::string_view key, double metres, double seconds, ImU32 metresColour, ImU32 secondsColour) {
    ImGui::TableNextColumn();
    dimText(tr(key));
    ImGui::TableNextColumn();
    numberText(fmt::format("{:.2f} m", metres), metresColour);
    ImGui::TableNextColumn();
    numberText(fmt::format("{:.2f} s", seconds), secondsColour);
  };
  const auto flagged = [&](FindingCode code) { return hasFinding(deck.findings(), code) ? palette().bad : 0; };
  row("run.claimed", run.distance, run.elapsed, flagged(FindingCode::DistanceMismatch),
      flagged(FindingCode::ElapsedMismatch));
  if (reel != nullptr) row("run.replayed", reel->outcome().distance, reel->outcome().gameSeconds, 0, 0);
  if (deck.edited())
    row("run.edited", deck.reel()->outcome().distance, deck.reel()->outcome().gameSeconds, palette().warning,
        palette().warning);
  ImGui::EndTable();
}

void drawFindings(Deck& deck) {
  for (const Finding& finding : deck.findings()) {
    ImGui::PushID(&finding);
    callout(verdictTone(verdictOf(finding.code)),
            fmt::format("{}\n{}", tr(codeTitle(finding.code)), tr(finding.message)));
    if (finding.frame && deck.reel() != nullptr &&
        labelledButton("run.toFrame", withIcon("locate", tr("run.toFrame", *finding.frame)))) {
      deck.seek(static_cast<std::size_t>(*finding.frame) + 1);
    }
    ImGui::PopID();
  }
}

void drawDesync(const Desync& desync) {
  heading(tr("run.desyncTitle", desync.index, desync.check.frame));
  const Properties rows("desync", 96);
  rows.value("run.deviceX", fmt::to_string(desync.check.x));
  rows.value("run.replayX", fmt::to_string(desync.replayed.x));
  rows.value("run.deviceY", fmt::to_string(desync.check.y));
  rows.value("run.replayY", fmt::to_string(desync.replayed.y));
}

void drawState(const Reel& reel, std::size_t position) {
  const Runner& runner = reel.runnerAt(position);
  heading(position == 0 ? tr("run.atStart") : tr("run.afterFrame", position - 1, reel.end() - 1));
  const Properties rows("state", 96);
  rows.value("frames.x", fmt::to_string(runner.x));
  rows.value("frames.y", fmt::to_string(runner.y));
  rows.value("frames.vy", fmt::to_string(runner.vy));
  if (position > 0) {
    const double ms = reel.recording().frames[position - 1];
    rows.value("frames.length", fmt::to_string(ms));
    rows.value("run.dt", fmt::to_string(frameSeconds(ms, reel.course()->rules().physics)),
               reel.cappedIn(position - 1) ? palette().bad : 0);
  }
  rows.words("frames.note", runner.ended()    ? tr(endingTitle(runner.ending))
                            : runner.grounded ? tr("frames.grounded")
                                              : tr("run.inAir", runner.air));
}

}  // namespace

Tone verdictTone(Verdict verdict) {
  return std::array{Tone::Bad, Tone::Bad, Tone::Warning, Tone::Plain, Tone::Good}[static_cast<std::size_t>(verdict)];
}

void drawRunInspector(Session& session, Deck& deck) {
  const Run& run = *deck.run();
  const Verdict verdict = verdictOf(deck.findings());
  const std::string name = !run.name.empty() ? run.name : !run.id.empty() ? run.id : tr("run.unnamed");
  heading(shortened(name, 2 * ImGui::GetContentRegionAvail().x));
  badge(verdictTone(verdict), tr(verdictTitle(verdict)));
  tooltip(tr(verdictMeaning(verdict)));
  ImGui::SameLine();
  dimText(seedText(run.seed));
  drawClaim(deck);
  if (deck.findings().empty()) paragraph(tr(verdictMeaning(verdict)), palette().dim);
  if (deck.edited()) {
    callout(Tone::Info, tr("run.editedNote"));
    commandButton(session, "replay.dropEdits");
  }
  if (deck.rulesPicked() && deck.reel() != nullptr) {
    callout(Tone::Info,
            tr(run.rules.empty() ? "run.pickedOnWord" : "run.pickedOnly", gameTitle(*deck.reel()->course()->game)));
  }
  drawFindings(deck);
  if (deck.desync()) drawDesync(*deck.desync());
  if (deck.reel() != nullptr) drawState(*deck.reel(), deck.position());
}

}  // namespace courselab::gui
