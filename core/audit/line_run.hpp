#pragma once

#include "core/audit/run.hpp"
#include "core/solve/solve.hpp"

namespace courselab {

/// The solver's best line as a run that can be saved, replayed and audited.
Run runOfLine(const Course& course, const Solution& solution, std::string name);

}  // namespace courselab
