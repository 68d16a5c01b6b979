#pragma once

#include "core/audit/audit_entry.hpp"
#include "core/audit/press_profile.hpp"
#include "core/text/progress.hpp"

namespace courselab {

/// A run that waits for the rest of its day.
struct TimedRun {
  AuditEntry entry;
  PressProfile profile;
  std::chrono::milliseconds submittedPrecision{};
  bool onWord = false;
};

/// Adds `machine-timing` and `copied-inputs` to the runs of one course, given in input order.
void auditDay(std::vector<TimedRun*> runs, const Course& course, Progress& progress);

}  // namespace courselab
