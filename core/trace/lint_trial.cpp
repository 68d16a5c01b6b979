#include "core/trace/lint_trial.hpp"

#include "core/script/scripted_run.hpp"

namespace courselab {
namespace {

void play(LoadedScript& script, const Rules& rules, Trial& trial) {
  constexpr int frames = 2000;
  ScriptedRun run(script, trial.attempt.layout, rules.limits.maxDistance);
  const auto rhythm = static_cast<int>(17 + (trial.day % 23));
  for (int frame = 1; frame <= frames; ++frame) {
    const Runner runner = run.step(std::min((16.0 + (frame % 3)) / 1000, rules.physics.dtCap), frame % rhythm == 0);
    trial.motion.insert(trial.motion.end(), {runner.x, runner.y, runner.vy});
    if (runner.ended()) return;
  }
}

}  // namespace

Trial runTrial(LoadedScript& script, const Rules& rules, Seed day, AttemptOptions options) {
  // The script may call `rand` again in a later trial, when this one is gone.
  const auto lateDraws = std::make_shared<std::set<int>>();
  options.onLateDraw = [lateDraws](int line) { lateDraws->insert(line); };
  script.sandbox().refillTime();
  Trial trial{.day = day, .attempt = makeAttempt(script, rules, day, options)};
  if (script.hasOwnSpeed()) {
    for (const Segment& segment : trial.attempt.layout.segments) trial.motion.push_back(script.speedAt(segment.start));
  }
  if (script.exported("step").isFunction()) play(script, rules, trial);
  trial.contacts = script.surroundings().contacts();
  trial.lateDraws = *lateDraws;
  return trial;
}

std::optional<Message> trialsPart(const Trial& usual, const Trial& other) {
  if (const auto segment = firstDifferenceInPlay(usual.attempt.layout, other.attempt.layout)) {
    return Message("lint.seen.course", seedText(usual.day), *segment);
  }
  if (usual.attempt.layout.draws.size() != other.attempt.layout.draws.size()) {
    return Message("lint.seen.count", seedText(usual.day), other.attempt.layout.draws.size(),
                   usual.attempt.layout.draws.size());
  }
  return usual.motion == other.motion ? std::nullopt : std::optional(Message("lint.seen.motion"));
}

std::optional<Message> partsFrom(const Trial& usual, const std::function<Trial()>& other) {
  try {
    return trialsPart(usual, other());
  } catch (const ScriptError& error) {
    return Message("lint.seen.failure", error.message());
  }
}

}  // namespace courselab
