#pragma once

#include <string_view>

namespace courselab::gui {

/// A file of app/gui/samples, which are compiled in. Their players are synthetic.
std::string_view sampleText(std::string_view name);

}  // namespace courselab::gui
