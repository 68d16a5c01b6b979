#pragma once

#include <string_view>

#include "core/text/embedded.hpp"

namespace courselab {

enum class Language { English, Japanese };

/// The table is made of the `*strings.json` files beside the code, each `{"key": ["English", "日本語"]}`.
/// An unknown key comes back as it is. The view of a known key ends in a NUL and lasts as long as the program.
std::string_view lookUp(std::string_view key, Language language);

/// Adds a program's own strings. Call it before other threads use the table.
void addStrings(std::span<const EmbeddedFile> files);

}  // namespace courselab
