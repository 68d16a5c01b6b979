#pragma once

#include <set>

#include "core/script/attempt.hpp"
#include "core/script/device.hpp"

namespace courselab {

/// All that one attempt of a script shows: its course, its speeds, and a run under its own physics.
struct Trial {
  Seed day = 0;
  Attempt attempt;
  std::vector<double> motion;
  Contacts contacts;
  /// Lines that drew from the course's generator in `step` or `speed`.
  std::set<int> lateDraws;
};

Trial runTrial(LoadedScript& script, const Rules& rules, Seed day, AttemptOptions options = {});

/// Where a player would first notice that two trials differ, if anywhere.
std::optional<Message> trialsPart(const Trial& usual, const Trial& other);

/// The same, for a trial that is still to be run. A script that fails in it differs too.
std::optional<Message> partsFrom(const Trial& usual, const std::function<Trial()>& other);

}  // namespace courselab
