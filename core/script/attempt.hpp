#pragma once

#include <functional>
#include <limits>
#include <optional>

#include "core/course/layout.hpp"
#include "core/script/script_source.hpp"

namespace courselab {

class LoadedScript;

/// One call of a script's `create`, and all that its `next` then made.
struct Attempt {
  Layout layout;
  /// The distinct stacks under which `rand` was called, and for each draw its index among them.
  std::vector<CallStack> stacks;
  std::vector<std::uint32_t> stackOfDraw;
};

struct AttemptOptions {
  /// Noting stacks takes longer than making the course.
  bool notesStacks = false;
  /// Stops early, as a player who loses does.
  std::size_t segments = std::numeric_limits<std::size_t>::max();
  /// Told of each draw that the script takes after the attempt is over, with its line.
  std::function<void(int line)> onLateDraw;
};

Attempt makeAttempt(LoadedScript& script, const Rules& rules, Seed seed, const AttemptOptions& options = {});

/// The first segment in which a player would meet something else, if any. Decor and labels do not count.
std::optional<std::size_t> firstDifferenceInPlay(const Layout& a, const Layout& b);

}  // namespace courselab
