#pragma once

#include <CLI/CLI.hpp>

#include "core/audit/known_games.hpp"

namespace courselab::cli {

/// The options that say which rules runs may be judged by, and how their files are encoded.
struct KnownGamesOptions {
  std::vector<std::string> rules;
  std::string script;
  std::string encoding;

  void addTo(CLI::App& app);
  bool given() const { return !rules.empty() || !script.empty(); }
  KnownGames load() const;
};

}  // namespace courselab::cli
