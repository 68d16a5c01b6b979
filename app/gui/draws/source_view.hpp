#pragma once

#include <map>
#include <optional>

#include "app/gui/widgets/theme.hpp"
#include "core/script/script_source.hpp"

namespace courselab::gui {

/// What stands beside a line of the source.
struct LineNote {
  Tone tone = Tone::Plain;
  std::string words;
};

/// The source with its notes, scrolled to `current` when that changes. Returns the line that was clicked.
std::optional<int> drawSource(const ScriptSource& source, const std::map<int, LineNote>& notes, int current);

}  // namespace courselab::gui
