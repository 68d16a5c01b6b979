#pragma once

#include "core/rules/rules.hpp"
#include "core/text/file.hpp"
#include "core/text/json.hpp"

namespace courselab {

inline constexpr std::string_view rulesFormat = "courselab-rules/1";
inline constexpr std::uintmax_t maxRulesBytes = 8 << 20;

/// Reads and checks rules. Errors name the field.
Rules rulesFromJson(const Json& document);

/// Errors name the file too.
Rules loadRules(const Path& path);
Rules parseRules(std::string_view text, const Path& path);

Json rulesToJson(const Rules& rules);

/// The built-in rules. The game does not publish its own, so these numbers are Courselab's.
const Rules& standInRules();
std::string_view standInRulesText();

}  // namespace courselab
