#include "core/script/surroundings.hpp"

#include <array>
#include <cmath>

#include "core/random/mulberry32.hpp"

namespace courselab {
namespace {

/// Rebuilds the globals that read the device on three host functions. Local time is UTC moved by `zone()` minutes.
constexpr const char* deviceGlobals = R"((random, clock, zone) => {
  const Real = Date, proto = Real.prototype, { getTime, setTime } = proto;
  const local = (date) => new Real(getTime.call(date) + zone() * 60000);
  const parse = (text) => {
    if (/^\d{4}(-\d\d){0,2}$|(Z|GMT|UTC|:\d\d(\.\d+)? ?[+-]\d\d:?\d\d|GMT[+-]\d+.*)$/i.test(text)) return Real.parse(text);
    return Real.parse(text + (/\dT\d/.test(text) ? "Z" : " GMT")) - zone() * 60000;
  };
  for (const part of ["FullYear", "Month", "Date", "Day", "Hours", "Minutes"]) {
    proto["get" + part] = function () { return local(this)["getUTC" + part](); };
    if (part === "Day") continue;
    proto["set" + part] = function (...parts) { return setTime.call(this, local(this)["setUTC" + part](...parts) - zone() * 60000); };
  }
  proto.getTimezoneOffset = () => -zone();
  proto.toDateString = function () { return local(this).toUTCString().replace(/, (\d+) (\w+) (\d+).*/, " $2 $1 $3"); };
  for (const name of ["", "Time", "Locale", "LocaleDate", "LocaleTime"]) {
    proto[`to${name}String`] = function () { return local(this).toUTCString(); };
  }
  const time = (parts) => parts.length === 0 ? clock() : parts.length > 1 ? Real.UTC(...parts) - zone() * 60000
    : typeof parts[0] === "string" ? parse(parts[0]) : parts[0];
  globalThis.Date = proto.constructor = new Proxy(Real, {
    apply: () => new Real(clock()).toString(),
    construct: (_, parts, target) => Reflect.construct(Real, [time(parts)], target),
    get: (_, key) => key === "now" ? clock : key === "parse" ? parse : Real[key],
  });
  globalThis.performance = { now: () => clock() % 1e7 };
  globalThis.console = new Proxy({}, { get: () => () => {} });
  globalThis.crypto = { getRandomValues: (array) => (array.forEach((_, i) => array[i] = random() * 256 ** array.BYTES_PER_ELEMENT), array) };
  Math.random = random;
})";

/// Each engine compares its own pairs, in its own order. A consistent comparison answers alike when it is asked the
/// other way round, and so gives every engine the same order.
constexpr const char* mirroredSorts = R"((mirrors) => {
  for (const proto of [Array.prototype, Object.getPrototypeOf(Int8Array.prototype)]) {
    for (const name of ["sort", "toSorted"]) {
      const real = proto[name];
      proto[name] = function (compare) { return real.call(this, compare && mirrors() ? (a, b) => -compare(b, a) : compare); };
    }
  }
})";

/// ECMAScript lets an engine approximate these. `sqrt` is left out, because every engine rounds it correctly.
constexpr std::array approximated = {"acos", "acosh", "asin", "asinh", "atan",  "atan2", "atanh", "cbrt",
                                     "cos",  "cosh",  "exp",  "expm1", "hypot", "log",   "log10", "log1p",
                                     "log2", "pow",   "sin",  "sinh",  "tan",   "tanh"};

/// Whole numbers and powers of two from plain arguments, such as `Math.pow(2, 32)`, come out exact in every engine.
bool isExactEverywhere(Sandbox::Arguments arguments, double result) {
  const auto whole = [](double value) { return value == std::trunc(value) && std::abs(value) <= 0x1p53; };
  int exponent = 0;
  return std::ranges::all_of(arguments, [&](const JsValue& each) { return whole(16 * each.number().value_or(NAN)); }) &&
         (whole(result) || std::frexp(result, &exponent) == 0.5);
}

double playerNumber(Influence influence, double x, int variant) {
  constexpr std::array viewports = {Device::usualViewport, 12.0, 97.5, 400.0, 39.0, 56.0, 25.0};
  constexpr std::array leads = {Device::usualViewport, 0.0, 173.25, 1e9, 40.375, 75.0, 20.0};
  const auto choice = static_cast<std::size_t>(variant) % leads.size();
  return influence == Influence::Viewport ? viewports[choice] : std::max(0.0, x - leads[choice]);
}

}  // namespace

Surroundings::Surroundings(Sandbox& sandbox, const Device& device) : sandbox_(sandbox), device_(device) {
  const Sandbox::Visit visit(sandbox);
  const auto host = [&](double (Surroundings::*read)()) {
    return sandbox.function(
        [this, read](const JsValue&, Sandbox::Arguments) { return sandbox_.number((this->*read)()); });
  };
  sandbox.call(sandbox.evaluate(deviceGlobals),
               {host(&Surroundings::random), host(&Surroundings::clock), host(&Surroundings::zoneMinutes)});
  guardBulkWork();
  if (device.watchesEngine) {
    watchMath();
    watchSorting();
  }
  if (device.watchesPlayer) {
    const JsValue read = sandbox.function([this](const JsValue&, Sandbox::Arguments arguments) {
      const auto influence = static_cast<Influence>(*arguments[0].number());
      return sandbox_.number(playerNumber(influence, *arguments[1].number(), touch(influence)));
    });
    watchedNumber_ = sandbox.call(sandbox.evaluate("(read) => (...of) => ({ valueOf: () => read(...of) })"), {read});
  }
}

JsValue Surroundings::playerValue(Influence influence, double x) {
  if (!device_.watchesPlayer || influence != device_.varied) {
    return sandbox_.number(playerNumber(influence, x, device_.variantOf(influence)));
  }
  return sandbox_.call(watchedNumber_, {sandbox_.number(static_cast<int>(influence)), sandbox_.number(x)});
}

int Surroundings::touch(Influence influence) {
  const int line = sandbox_.callingLine();
  contacts_.emplace(influence, line);
  return device_.variantOf(influence, line);
}

double Surroundings::random() {
  const auto variant = static_cast<std::uint32_t>(touch(Influence::Random));
  const std::uint32_t call = randomCalls_++;
  const double even = drawValue(variant, call);
  // Over three variants each call gives a tiny, an ordinary and a nearly full value, which takes both sides of any
  // test.
  const std::array choices = {even, even * 1e-6, 1 - ((1 - even) * 1e-6)};
  return variant == 0 ? even : choices[(call + variant) % choices.size()];
}

double Surroundings::clock() {
  const int variant = touch(Influence::Clock);
  // Each variant is a day on in the calendar, at another time of day and pace. The first two are years away.
  constexpr double usual = 1'798'772'400'000;
  constexpr double day = 86'400'000;
  const double years = variant == 1 ? 30 : variant == 2 ? -20 : 0;
  const double timeOfDay = variant == 0 ? 0 : std::floor(drawValue(0, variant) * day) - std::fmod(usual, day);
  return usual + (((years * 365) + variant) * day) + timeOfDay + (1.0 * clockCalls_++ * (1 + (variant % 7 * 16)));
}

double Surroundings::zoneMinutes() {
  constexpr std::array zones = {540, -480, 0, 825};
  return zones[static_cast<std::size_t>(touch(Influence::Zone)) % zones.size()];
}

void Surroundings::watchMath() {
  const auto watched = [this](const JsValue& real) {
    return sandbox_.function([this, real](const JsValue& self, Sandbox::Arguments arguments) {
      JsValue result = sandbox_.forward(real, self, arguments);
      const auto value = result.number();
      if (!value || isExactEverywhere(arguments, *value)) return result;
      // Far more than a last bit, so that rounding cannot hide that the result reaches the course.
      const int variant = touch(Influence::Math);
      return variant == 0 ? result : sandbox_.number(*value * std::array{-0.5, 1 - 1e-9, 0.75}[variant % 3]);
    });
  };
  const JsValue math = sandbox_.get(sandbox_.global(), "Math");
  for (const char* name : approximated) sandbox_.set(math, name, watched(sandbox_.get(math, name)));
  sandbox_.set(math, "power operator", watched(sandbox_.evaluate("(a, b) => a ** b")));
}

void Surroundings::watchSorting() {
  const JsValue mirrors = sandbox_.function(
      [this](const JsValue&, Sandbox::Arguments) { return sandbox_.boolean(touch(Influence::Sort) != 0); });
  sandbox_.call(sandbox_.evaluate(mirroredSorts), {mirrors});
}

// The engine looks at the clock every 10,000 calls and jumps, and never inside these, which can each take long.
void Surroundings::guardBulkWork() {
  const auto guard = [this](const char* owner, std::initializer_list<const char*> names) {
    const JsValue prototype = sandbox_.evaluate(owner);
    for (const char* name : names) {
      const auto guarded = [this, real = sandbox_.get(prototype, name)](const JsValue& self, Sandbox::Arguments rest) {
        if (self.isObject() && sandbox_.get(self, "length").number().value_or(0) > maxScriptMemory / 4.0) {
          sandbox_.fail(sandbox_.callingLine(), Message("script.memory", maxScriptMemory >> 20));
        }
        return sandbox_.forward(real, self, rest);
      };
      sandbox_.set(prototype, name, sandbox_.function(guarded));
    }
  };
  guard("Array.prototype",
        {"copyWithin", "fill",   "includes", "indexOf",     "join", "lastIndexOf", "reverse", "shift",
         "sort",       "splice", "unshift",  "forEach",     "map",  "filter",      "slice",   "concat",
         "some",       "every",  "reduce",   "reduceRight", "flat", "flatMap"});
  guard("Object.getPrototypeOf(Int8Array.prototype)",
        {"copyWithin", "fill", "includes", "indexOf", "lastIndexOf", "reverse", "set", "sort"});
  guard("String.prototype", {"includes", "indexOf", "lastIndexOf"});
}

}  // namespace courselab
