#pragma once

#include <chrono>
#include <optional>

#include "core/text/file.hpp"

namespace courselab::gui {

/// Notices that a file was written. It is cheap enough to ask every frame.
class FileWatch {
 public:
  /// True once for each write. Naming another file starts afresh.
  bool touched(const Path& path) {
    const auto now = std::chrono::steady_clock::now();
    if (path == path_ && now - lastLook_ < std::chrono::milliseconds(250)) return false;
    lastLook_ = now;
    std::error_code gone;
    const auto written = std::filesystem::last_write_time(path, gone);
    if (gone) return false;
    const bool sameFile = std::exchange(path_, path) == path;
    return std::exchange(written_, written) != written && sameFile;
  }

 private:
  Path path_;
  std::filesystem::file_time_type written_;
  std::chrono::steady_clock::time_point lastLook_;
};

}  // namespace courselab::gui
