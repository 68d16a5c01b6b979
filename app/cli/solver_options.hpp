#pragma once

#include <CLI/CLI.hpp>

#include "app/cli/game_options.hpp"
#include "core/solve/solve.hpp"
#include "core/text/file.hpp"
#include "core/text/json.hpp"

// What the solver's commands share.

namespace courselab::cli {

void addDaysOption(CLI::App& app, int& days);
void addRateOption(CLI::App& app, double& hz);

/// Throws an Error when it names the rules or the script, which writing would destroy.
Path outputPath(const std::string& text, const GameOptions& inputs);

Json obstacleJson(const Obstacle& obstacle);

/// `{finishable, reach}`, with `blockedBy` when the day cannot be finished.
Json reachJson(const Reach& reach);

/// "at 17012 m (segment 640)"
std::string placeText(const Obstacle& obstacle);

/// "blocked at 17012 m (segment 640) by a hole 14.2 m wide"
std::string blockText(const Reach& reach);

}  // namespace courselab::cli
