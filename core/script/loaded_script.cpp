#include "core/script/loaded_script.hpp"

#include <cmath>

#include "core/random/mulberry32.hpp"

namespace courselab {

LoadedScript::LoadedScript(const ScriptSource& source, const Device& device)
    : sandbox_(source), surroundings_(sandbox_, device) {
  const Sandbox::Visit visit(sandbox_);
  exports_ = sandbox_.loadModule();
  if (exported("create").isUndefined()) sandbox_.fail(0, Message("script.noCreate"));
  speed_ = exported("speed");
}

JsValue LoadedScript::exported(const char* name) {
  const Sandbox::Visit visit(sandbox_);
  JsValue value = sandbox_.get(exports_, name);
  if (!value.isUndefined() && !value.isFunction()) {
    sandbox_.fail(0, Message("script.exportNoFunction", name, Sandbox::describe(value)));
  }
  return value;
}

Seed LoadedScript::seedFor(Seed day) {
  const Sandbox::Visit visit(sandbox_);
  const JsValue function = exported("seed");
  if (function.isUndefined() || !dayOf(day)) return day;
  const JsValue result = sandbox_.call(function, {sandbox_.string(seedText(day))});
  const double seed = result.number().value_or(0.5);
  if (seed != std::trunc(seed) || std::abs(seed) > 0x1p53) {
    sandbox_.blame(function, Message("script.badSeed", Sandbox::describe(result)));
  }
  return static_cast<Seed>(static_cast<std::int64_t>(seed));
}

double LoadedScript::speedAt(double x) {
  constexpr double slowest = 1e-6;
  constexpr double fastest = 1e6;
  const Sandbox::Visit visit(sandbox_);
  const JsValue result = sandbox_.call(speed_, {sandbox_.number(x)});
  const double speed = result.number().value_or(0);
  if (std::isnan(speed) || speed < slowest || speed > fastest) {
    sandbox_.blame(speed_, Message("script.badSpeed", x, Sandbox::describe(result)));
  }
  return speed;
}

std::function<double()> LoadedScript::generator(const SeedRule& rule, Seed seed) {
  const JsValue prng = exported("prng");
  if (prng.isUndefined()) {
    return [start = rule.start(seed), index = 0UZ] mutable { return drawValue(start, index++); };
  }
  const JsValue next = sandbox_.call(prng, {sandbox_.number(seed)});
  if (!next.isFunction()) sandbox_.blame(prng, Message("script.returnsNoFunction", "prng", Sandbox::describe(next)));
  return [this, next] {
    const JsValue result = sandbox_.call(next, {});
    const double value = result.number().value_or(-1);
    if (std::floor(value) != 0) sandbox_.blame(next, Message("script.badDraw", Sandbox::describe(result)));
    return value;
  };
}

}  // namespace courselab
