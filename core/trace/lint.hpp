#pragma once

#include <array>
#include <vector>

#include "core/rules/rules.hpp"
#include "core/script/script_source.hpp"
#include "core/text/json.hpp"
#include "core/text/progress.hpp"

namespace courselab {

enum class LintCode {
  ConditionalDraw,
  Unseeded,
  Clock,
  DependsOnPlayer,
  DependsOnViewport,
  StateSurvivesRestart,
  EngineDependentMath
};

inline constexpr std::array<std::string_view, 7> lintCodeNames = {
    "conditional-draw",     "unseeded", "clock", "depends-on-player", "depends-on-viewport", "state-survives-restart",
    "engine-dependent-math"};

constexpr std::string_view lintCodeName(LintCode code) {
  return lintCodeNames[static_cast<std::size_t>(code)];
}

struct LintFinding {
  LintCode code = LintCode::ConditionalDraw;
  /// 0 when there is none.
  int line = 0;
  /// False when every device still gets the same course, and only the rule of a fixed count of draws is broken.
  bool devicesDisagree = true;
  Message what;
  Message remedy;

  Message effect() const { return devicesDisagree ? Message("lint.disagree") : Message("lint.onlyCount"); }
};

/// A line that reads the device, with no effect on play on any device tried.
struct LintNote {
  int line = 0;
  Message what;
};

struct LintReport {
  /// In order of line.
  std::vector<LintFinding> findings;
  std::vector<LintNote> notes;
  /// Fewer than were asked for when the script is so slow that `maxLintTime` ran out.
  std::size_t days = 0;

  Message summary() const;
};

inline constexpr std::size_t usualLintDays = 60;
inline constexpr std::chrono::seconds maxLintTime(30);

/// Runs the script over many days, twice in a row, and on other imagined devices. Throws a ScriptError when it cannot
/// make a course at all.
LintReport lintScript(const ScriptSource& source, const Rules& rules, Progress& progress,
                      std::size_t days = usualLintDays);

/// The shape that `courselab lint --json` prints.
Json lintJson(const LintReport& report);

}  // namespace courselab
