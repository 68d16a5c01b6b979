#pragma once

#include "core/course/layout.hpp"
#include "core/script/surroundings.hpp"

namespace courselab {

/// A script's module, freshly run in a sandbox of its own, with its exports behind checks of what they return.
class LoadedScript {
 public:
  explicit LoadedScript(const ScriptSource& source, const Device& device = {});

  Sandbox& sandbox() { return sandbox_; }
  Surroundings& surroundings() { return surroundings_; }

  /// Undefined when there is no such export. Throws when it is no function.
  JsValue exported(const char* name);

  Seed seedFor(Seed day);
  double speedAt(double x);
  bool hasOwnSpeed() const { return speed_.isFunction(); }

  /// The day's generator, from the script's `seed` and `prng` or the built-in ones. Call it inside a Visit.
  std::function<double()> generator(const SeedRule& rule, Seed seed);

 private:
  Sandbox sandbox_;
  Surroundings surroundings_;
  JsValue exports_;
  JsValue speed_;
};

}  // namespace courselab
