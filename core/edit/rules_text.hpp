#pragma once

#include "core/rules/rules_file.hpp"

namespace courselab {

/// `rules` as a file laid out like the stand-in's. What `original` (a sound rules document) spelled its own way and
/// the edit left alone stays: key order, unknown keys, a stage's own notes.
std::string rulesText(const Rules& rules, const Json& original);

}  // namespace courselab
