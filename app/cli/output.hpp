#pragma once

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <string>

#include "core/course/game.hpp"
#include "core/text/json.hpp"

namespace courselab::cli {

void addJsonFlag(CLI::App& app, bool& json);

/// One line of JSON on standard output.
void printJson(const Json& value);

/// A line on standard error, which keeps standard output fit for programs.
void printNote(std::string_view text);

/// A user's text with control characters replaced, so that it cannot drive the terminal or fake a line.
std::string printable(std::string_view text);

/// The rules' name for a heading, saying so when they are the stand-in.
std::string rulesTitle(const Game& game);

}  // namespace courselab::cli
