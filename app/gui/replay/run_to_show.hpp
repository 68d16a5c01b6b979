#pragma once

#include "core/audit/finding.hpp"
#include "core/audit/run.hpp"
#include "core/course/course.hpp"
#include "core/text/file.hpp"

namespace courselab::gui {

/// What `Routes::showRun` takes.
struct RunToShow {
  Run run;
  /// The course that it was played on. Without one, Replay looks for its rules.
  CoursePtr course;
  /// From an audit, which saw the day's other runs too. Without them, Replay judges the run alone.
  std::optional<std::vector<Finding>> findings;
  std::optional<std::size_t> frame;
  /// Other runs of the day to draw with it.
  std::vector<Run> ghosts;
  bool play = false;
  /// The file that it is the first run of. Replay audits it, so as to give the verdict that the audit would.
  Path file;
};

}  // namespace courselab::gui
