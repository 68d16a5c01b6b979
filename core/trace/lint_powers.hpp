#pragma once

#include "core/script/script_source.hpp"

namespace courselab {

/// The script with each `a ** b` as a call that a Device which watches mathematics can see, on the same lines.
/// Engines approximate the operator as they do `Math.pow`, and it cannot be replaced as a function can.
ScriptSource withPowersAsCalls(const ScriptSource& source);

}  // namespace courselab
