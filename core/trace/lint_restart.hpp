#pragma once

#include "core/trace/lint.hpp"
#include "core/trace/lint_trial.hpp"

namespace courselab {

/// Repeats a trial in a module that has been played in before: to the end, for a moment, many times, and on another
/// day.
std::optional<LintFinding> lintRestart(const ScriptSource& source, const Rules& rules, const Trial& usual);

}  // namespace courselab
