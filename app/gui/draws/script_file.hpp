#pragma once

#include "app/gui/shell/file_watch.hpp"
#include "app/gui/shell/session.hpp"
#include "core/trace/lint.hpp"

namespace courselab::gui {

/// The script that the session plays by, followed on disk. A version that fails is shown, and the last that worked
/// stays in use.
class ScriptFile {
 public:
  struct Failure {
    int line = 0;
    Message message;
  };

  /// What the last reload did to the course on show.
  struct Change {
    CoursePtr before;
    CoursePtr after;
    std::optional<std::size_t> firstSegment;
  };

  explicit ScriptFile(Session& session) : session_(session) {}

  /// In the background. `then` runs once the script is in use.
  void open(const Path& path, std::function<void()> then);
  void openExample(std::string_view name);
  void close();
  void update();

  /// Null when none is open.
  const ScriptSource* source() const { return source_.get(); }
  bool isWatched() const { return !path_.empty(); }
  const std::optional<Failure>& failure() const { return failure_; }
  /// Null once another course is on show.
  const Change* change() const { return change_.after == session_.course() ? &change_ : nullptr; }
  const std::optional<LintReport>& lint() const { return lint_; }
  bool isLinting() const { return linting_ && linting_->running() && !linting_->progress.cancelled(); }

 private:
  struct Version {
    std::shared_ptr<const ScriptSource> source;
    /// Of the day on which it was tried.
    CoursePtr course;
    std::optional<Failure> failure;
  };

  static Version tryOut(ScriptSource source, const Rules& rules, Seed day);
  void takeUp(Version version, bool reloaded);
  void putToUse(const Course& tried);
  void stopJobs();

  Session& session_;
  Path path_;
  FileWatch watch_;
  std::shared_ptr<const ScriptSource> source_;
  std::optional<Failure> failure_;
  Change change_;
  std::optional<LintReport> lint_;
  JobPtr loading_;
  JobPtr linting_;
};

}  // namespace courselab::gui
