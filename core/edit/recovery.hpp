#pragma once

#include "core/edit/rules_editor.hpp"

namespace courselab {

/// Unsaved work that an editor left behind.
struct Recovered {
  Path copy;
  /// Nothing when the work began from the stand-in.
  std::optional<Path> file;
  Rules rules;
};

/// A copy of one editor's unsaved work, kept so that a crash loses none of it.
class RecoveryCopy {
 public:
  explicit RecoveryCopy(const Path& folder);

  /// Writes the copy when there is new unsaved work, and removes it when there is none.
  void follow(const RulesEditor& editor);
  void discard();

 private:
  Path path_;
  GamePtr written_;
};

/// The copies in the folder. One that cannot be read is left alone.
std::vector<Recovered> findRecovered(const Path& folder);

/// An editor on the file as it is now, with the recovered work as its one undo step.
RulesEditor restore(const Recovered& recovered);

}  // namespace courselab
