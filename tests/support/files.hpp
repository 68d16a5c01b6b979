#pragma once

#include <vector>

#include "core/text/file.hpp"
#include "core/text/json.hpp"

// Tests run in the project's root, so "tests/data/…" names a data file.

namespace courselab::test {

std::string fileText(const Path& path);
std::vector<Json> jsonLines(std::string_view text);

/// The lines of a file of expected values in tests/data/vectors.
std::vector<Json> vectorLines(std::string_view name);

/// An empty folder that is removed with the object.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const Path& path() const { return path_; }
  /// Returns the new file's path.
  std::string write(std::string_view name, std::string_view content) const;

 private:
  Path path_;
};

}  // namespace courselab::test
