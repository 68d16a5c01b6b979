#pragma once

#include <optional>

#include "core/rules/rules_file.hpp"

namespace courselab {

/// The folder beside `NAME.json` that keeps what each save replaced, so that old recordings can still be audited.
Path versionsFolder(const Path& rulesFile);

/// The rules files in that folder, oldest first.
std::vector<Path> earlierVersions(const Path& rulesFile);

/// A rules file as it was last read or saved.
class RulesDocument {
 public:
  /// The stand-in, which has no file.
  RulesDocument();
  explicit RulesDocument(const Path& path);

  const std::optional<Path>& path() const { return path_; }
  const Rules& rules() const { return rules_; }

  /// What `save` would write.
  std::string textOf(const Rules& rules) const;

  /// Writes atomically, keeping this document's key order and unknown keys, after putting whatever was at `path`
  /// into its versions folder. The document then stands for that file.
  void save(const Rules& rules, const Path& path);

  /// Whether the file now holds something else. A file that has gone does not count.
  bool changedOnDisk() const;

 private:
  std::optional<Path> path_;
  std::string text_;
  Rules rules_;
};

}  // namespace courselab
