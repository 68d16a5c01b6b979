#pragma once

#include <imgui.h>

#include <map>
#include <string>
#include <vector>

#include "core/text/file.hpp"
#include "core/text/string_table.hpp"

namespace courselab::gui {

Path homeFolder();
/// The user's config folder for Courselab, which may not exist yet.
Path configFolder();

struct Settings {
  Language language = Language::English;
  bool lightTheme = false;
  /// On top of the display's own scale.
  float zoom = 1;
  ImVec2 windowSize{1440, 860};
  /// Newest first.
  std::vector<Path> recentFiles;
  /// Of the last file that was opened or saved.
  Path lastFolder;
  std::map<std::string, float, std::less<>> splits;

  /// Missing or damaged settings give the defaults, in the system's language.
  static Settings load();
  void save() const;

  void remember(const Path& file);
  /// Where the user left a pane's handle.
  float& split(std::string_view name, float initially);
};

}  // namespace courselab::gui
