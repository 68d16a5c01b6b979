#pragma once

#include "core/rules/rules.hpp"
#include "core/text/string_table.hpp"

namespace courselab {

/// The stand-in's names are ours to translate. Any other is given as it was written.
std::string stageNameIn(Language language, const Stage& stage);

}  // namespace courselab
