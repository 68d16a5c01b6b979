#pragma once

#include <string>
#include <string_view>

#include "core/text/file.hpp"

namespace courselab::gui {

/// Every face also holds Japanese and the icons.
enum class Face { Body, Bold, Mono, Small, Title, Huge };

void loadFonts(const Path& folder);

/// A Lucide icon, by its name there, as text. An unknown name gives "?".
const std::string& icon(std::string_view name);

class UseFace {
 public:
  explicit UseFace(Face face);
  UseFace(const UseFace&) = delete;
  UseFace& operator=(const UseFace&) = delete;
  ~UseFace();
};

}  // namespace courselab::gui
