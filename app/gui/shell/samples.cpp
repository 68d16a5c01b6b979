#include "app/gui/shell/samples.hpp"

#include <algorithm>

#include "core/text/embedded.hpp"

namespace courselab {
std::span<const EmbeddedFile> sampleFiles();
}

namespace courselab::gui {

std::string_view sampleText(std::string_view name) {
  return std::ranges::find(sampleFiles(), name, &EmbeddedFile::name)->content;
}

}  // namespace courselab::gui
