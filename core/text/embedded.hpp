#pragma once

#include <span>
#include <string_view>

namespace courselab {

/// A file compiled into the program by `courselab_embed`.
struct EmbeddedFile {
  std::string_view name;
  std::string_view content;
};

}  // namespace courselab
