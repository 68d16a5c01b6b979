#pragma once

#include "core/course/runner.hpp"
#include "core/script/loaded_script.hpp"

namespace courselab {

/// One run under a script's own `step`. Let the module make the course before the first step, as in the game.
class ScriptedRun {
 public:
  /// The script and the layout must outlive the run.
  ScriptedRun(LoadedScript& script, const Layout& layout, double maxDistance);

  Runner step(double dt, bool pressed);

 private:
  void findNearBoxes();
  JsValue boxObject(const Box& box);
  Runner readState();
  double finite(const char* key);

  Sandbox& sandbox_;
  const Layout& layout_;
  double maxDistance_;
  JsValue step_;
  JsValue freeze_;
  JsValue state_;
  JsValue nearArray_;
  std::vector<const Box*> obstacles_;
  std::size_t entered_ = 0;
  std::vector<std::pair<const Box*, JsValue>> near_;
  double x_ = 0;
};

}  // namespace courselab
