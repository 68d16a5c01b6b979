#pragma once

#include "app/gui/shell/session.hpp"

namespace courselab::gui {

struct FileRequest {
  Message title;
  /// Such as ".json". Empty lists every file.
  std::vector<std::string> extensions;
  /// For saving: the name to offer. Replacing a file takes a second click.
  std::string saveAs;
  bool allowFolder = false;
};

/// `chosen` runs after the frame, and an Error from it is shown.
void pickFile(Session& session, FileRequest request, std::function<void(const Path&)> chosen);

/// Asks where to save, writes `content()` there and says so in the status bar.
void exportFile(Session& session, Message title, const std::string& name, std::function<std::string()> content);

}  // namespace courselab::gui
