#pragma once

#include <list>
#include <map>

#include "core/course/course.hpp"
#include "core/script/scripted_run.hpp"

// A script may read the device for scenery or a log. If play depends on the device there is no one course, and judging
// a score by any would wrong its player, so that is an error.

namespace courselab {

/// Tries other devices for each kind of contact. Throws at the line at fault unless `agrees` holds for all.
void requireRepeatable(const ScriptSource& source, const Contacts& contacts,
                       const std::function<bool(const Device&)>& agrees);

/// A run under the script's own physics. Once the script has read the device, the run is played on other devices too,
/// and throws when they part.
class RepeatableRun {
 public:
  /// Both must outlive the run.
  RepeatableRun(const ScriptSource& source, const Course& course);

  Runner step(double dt, bool pressed);

 private:
  struct Copy {
    Copy(const ScriptSource& source, const Course& course, const Device& device);

    Influence varied;
    LoadedScript script;
    ScriptedRun run;
    std::size_t played = 0;
  };

  const ScriptSource& source_;
  const Course& course_;
  std::list<Copy> copies_;
  std::vector<std::pair<double, bool>> frames_;
  std::map<Influence, int> lines_;
};

}  // namespace courselab
