#pragma once

#include "core/course/game.hpp"
#include "core/script/script_source.hpp"
#include "core/text/file.hpp"

namespace courselab {

/// Errors name the file.
ScriptSource readScript(const Path& path);

/// A game's own JavaScript as its code. Every course and every run gets a fresh module, so none depends on another.
/// This and all of the result's functions throw a ScriptError when the script is at fault.
std::shared_ptr<const GameCode> makeScript(ScriptSource source);
std::shared_ptr<const GameCode> loadScript(const Path& path);

/// Null unless the game's code is a script. It lasts as long as the game.
const ScriptSource* scriptOf(const Game& game);

inline bool hasOwnPrng(const Game& game) {
  return game.code() && game.code()->hasOwnPrng();
}

/// Whether a script's terrain is played with the stand-in's physics, which users are told.
bool borrowsStandInPhysics(const Game& game);

/// The stand-in rules when `rules` is empty, and the rules' own table when `script` is.
GamePtr loadGame(const Path& rules, const Path& script);

}  // namespace courselab
