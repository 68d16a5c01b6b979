#pragma once

#include "core/course/game.hpp"
#include "core/text/message.hpp"

namespace courselab {

/// What is wrong with rules that are sound enough to play: honest scores that the server would refuse, and walls
/// that a slow device can pass through.
std::vector<Message> hazardsOf(const Game& game);

}  // namespace courselab
