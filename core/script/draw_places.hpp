#pragma once

#include "core/script/attempt.hpp"

namespace courselab {

/// Gives each draw of an attempt with stacks its line, and a name from that line where `rand` was given none.
/// A draw through a helper such as `between(1, 4)` gets the line that called the helper.
void placeDraws(Attempt& attempt, const ScriptSource& source);

}  // namespace courselab
