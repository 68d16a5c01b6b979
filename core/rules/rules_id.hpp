#pragma once

#include <optional>
#include <string>

#include "core/rules/rules.hpp"

namespace courselab {

/// Sixteen hex digits over all that affects play on a day with these patches. Recordings carry the id, so what is
/// hashed, and in which order, must never change: see docs/formats.md. A script stands in for the terrain table.
std::string rulesId(const Rules& rules, const DayPatches& patches, std::optional<std::string_view> script = {});

}  // namespace courselab
