#include "app/gui/draws/script_file.hpp"

#include <algorithm>

#include "core/script/attempt.hpp"
#include "core/script/script.hpp"

namespace courselab {
std::span<const EmbeddedFile> exampleScripts();
}

namespace courselab::gui {

ScriptFile::Version ScriptFile::tryOut(ScriptSource source, const Rules& rules, Seed day) {
  Version version{.source = std::make_shared<const ScriptSource>(source)};
  try {
    version.course = makeCourse(makeGame(rules, makeScript(std::move(source))), day);
  } catch (const ScriptError& error) {
    version.failure = {error.line(), error.message()};
  }
  return version;
}

void ScriptFile::open(const Path& path, std::function<void()> then) {
  FileWatch watch;
  watch.touched(path);
  const auto load = [source = readScript(path), rules = session_.editor.rules(), day = session_.seed()](Progress&) {
    return tryOut(source, rules, day);
  };
  if (loading_) loading_->progress.cancel();
  loading_ = session_.jobs.start(Message("scriptPanel.loading"), load,
                                 [this, path, watch, then = std::move(then)](Version version) {
                                   path_ = path;
                                   watch_ = watch;
                                   takeUp(std::move(version), false);
                                   if (!failure_) then();
                                 });
}

void ScriptFile::openExample(std::string_view name) {
  const std::string_view content = std::ranges::find(exampleScripts(), name, &EmbeddedFile::name)->content;
  path_.clear();
  takeUp(tryOut({std::string(name), std::string(content)}, session_.editor.rules(), session_.seed()), false);
}

void ScriptFile::close() {
  stopJobs();
  path_.clear();
  source_.reset();
  failure_.reset();
  session_.editor.setCode(nullptr);
}

void ScriptFile::update() {
  if (path_.empty() || (loading_ && loading_->running()) || !watch_.touched(path_)) return;
  stopJobs();
  loading_ = session_.jobs.start(
      Message("scriptPanel.loading"),
      [path = path_, rules = session_.editor.rules(), day = session_.seed()](Progress&) {
        return tryOut(readScript(path), rules, day);
      },
      [this](Version version) { takeUp(std::move(version), true); });
}

void ScriptFile::takeUp(Version version, bool reloaded) {
  stopJobs();
  source_ = std::move(version.source);
  failure_ = std::move(version.failure);
  lint_.reset();
  if (failure_) {
    session_.status = failure_->message;
  } else {
    const CoursePtr before = session_.course();
    putToUse(*version.course);
    const CoursePtr& after = session_.course();
    change_ = reloaded ? Change{before, after, firstDifferenceInPlay(*before, *after)} : Change();
    session_.status = Message(reloaded ? "scriptPanel.reloaded" : "scriptPanel.opened", source_->name());
  }
  // A script that is refused for reading the device can still be linted. One that cannot run has its error on show.
  const auto examine = [source = source_, rules = session_.editor.rules(),
                        failed = failure_.has_value()](Progress& progress) -> std::optional<LintReport> {
    try {
      return lintScript(*source, rules, progress);
    } catch (const ScriptError&) {
      if (!failed) throw;
      return std::nullopt;
    }
  };
  linting_ = session_.jobs.start(Message("scriptPanel.linting"), examine,
                                 [this](std::optional<LintReport> report) { lint_ = std::move(report); });
}

void ScriptFile::putToUse(const Course& tried) {
  session_.editor.setCode(tried.game->code());
  // Making the course again would hold the window up for as long as the script takes.
  if (tried.seed == session_.seed() && tried.rules() == session_.editor.rules()) {
    Course same = tried;
    same.game = session_.editor.game();
    session_.showCourse(std::make_shared<const Course>(std::move(same)));
  }
  session_.refreshCourse();
}

void ScriptFile::stopJobs() {
  for (const JobPtr& job : {loading_, linting_}) {
    if (job) job->progress.cancel();
  }
}

}  // namespace courselab::gui
