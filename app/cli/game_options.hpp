#pragma once

#include <CLI/CLI.hpp>
#include <string>

#include "core/course/game.hpp"

namespace courselab::cli {

/// The options that choose the game wherever a course is involved.
struct GameOptions {
  std::string rules;
  std::string script;

  void addTo(CLI::App& app);
  /// Whether the user chose a game, as opposed to getting the stand-in.
  bool given() const { return !rules.empty() || !script.empty(); }
  GamePtr load() const;
};

/// The positional DATE, which is today unless given.
void addDateOption(CLI::App& app, std::string& date);

}  // namespace courselab::cli
