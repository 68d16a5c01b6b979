#include "core/script/script.hpp"

#include <tbb/enumerable_thread_specific.h>

#include "core/course/course.hpp"
#include "core/rules/rules_check.hpp"
#include "core/rules/rules_file.hpp"
#include "core/script/draw_places.hpp"
#include "core/script/repeatable.hpp"

namespace courselab {
namespace {

class Script : public GameCode, public std::enable_shared_from_this<Script> {
 public:
  explicit Script(ScriptSource source) : source_(std::move(source)) {
    LoadedScript script(source_);
    hasOwnSpeed_ = script.hasOwnSpeed();
    hasOwnStep_ = script.exported("step").isFunction();
    hasOwnPrng_ = script.exported("prng").isFunction();
    if (hasOwnSpeed_) requirePureSpeed(script);
  }

  const ScriptSource& file() const { return source_; }
  std::string_view source() const override { return source_.saved(); }
  bool hasOwnStep() const override { return hasOwnStep_; }
  bool hasOwnPrng() const override { return hasOwnPrng_; }
  Seed seedFor(Seed day) const override { return LoadedScript(source_).seedFor(day); }

  Layout layOut(const Rules& rules, Seed seed) const override {
    LoadedScript script(source_);
    Attempt attempt = makeAttempt(script, rules, seed, {.notesStacks = true});
    requireRepeatable(source_, script.surroundings().contacts(), [&](const Device& device) {
      LoadedScript other(source_, device);
      return !firstDifferenceInPlay(attempt.layout, makeAttempt(other, rules, seed).layout);
    });
    placeDraws(attempt, source_);
    return std::move(attempt.layout);
  }

  std::vector<double> drawValues(const Rules& rules, Seed seed, std::uint64_t from, std::size_t count) const override {
    LoadedScript script(source_);
    const Sandbox::Visit visit(script.sandbox());
    if (from + count > maxDraws) throw Error("script.drawsTooFar", maxDraws);
    const auto next = script.generator(rules.seed, script.seedFor(seed));
    std::vector<double> values(from + count);
    std::ranges::generate(values, next);
    values.erase(values.begin(), values.begin() + static_cast<std::ptrdiff_t>(from));
    return values;
  }

  SpeedFunction ownSpeed() const override {
    if (!hasOwnSpeed_) return {};
    return [self = shared_from_this()](double x) {
      std::unique_ptr<LoadedScript>& slot = self->speedModules_.local();
      // A module that throws is not put back.
      auto script = slot ? std::move(slot) : std::make_unique<LoadedScript>(self->source_);
      const double speed = script->speedAt(x);
      slot = std::move(script);
      return speed;
    };
  }

  OwnStep beginRun(const Course& course) const override {
    return [run = std::make_shared<RepeatableRun>(source_, course)](Runner, double dt, bool pressed) {
      return run->step(dt, pressed);
    };
  }

 private:
  /// One module serves all of a thread's calls of `speed`, which is sound only if the order of calls cannot matter.
  void requirePureSpeed(LoadedScript& script) const {
    constexpr int samples = 500;
    constexpr double spacing = 41.3;
    std::vector<double> speeds(samples);
    for (int i = 0; i < samples; ++i) speeds[i] = script.speedAt(i * spacing);
    const auto agrees = [&](LoadedScript& other) {
      for (int i = samples; i-- > 0;) {
        if (other.speedAt(i * spacing) != speeds[i]) return false;
      }
      return true;
    };
    requireRepeatable(source_, script.surroundings().contacts(), [&](const Device& device) {
      LoadedScript other(source_, device);
      return agrees(other);
    });
    if (!agrees(script)) script.sandbox().blame(script.exported("speed"), Message("script.speedKeepsState"));
  }

  ScriptSource source_;
  bool hasOwnSpeed_ = false;
  bool hasOwnStep_ = false;
  bool hasOwnPrng_ = false;
  mutable tbb::enumerable_thread_specific<std::unique_ptr<LoadedScript>> speedModules_;
};

}  // namespace

ScriptSource readScript(const Path& path) {
  std::string text = readFile(path, maxScriptBytes);
  if (constexpr std::string_view mark = "\xEF\xBB\xBF"; text.starts_with(mark)) text.erase(0, mark.size());
  if (text.contains('\0')) throw Error("script.notText").at(pathText(path));
  return {pathText(path), std::move(text)};
}

std::shared_ptr<const GameCode> makeScript(ScriptSource source) {
  return std::make_shared<const Script>(std::move(source));
}

std::shared_ptr<const GameCode> loadScript(const Path& path) {
  return makeScript(readScript(path));
}

const ScriptSource* scriptOf(const Game& game) {
  const auto* script = dynamic_cast<const Script*>(game.code().get());
  return script == nullptr ? nullptr : &script->file();
}

bool borrowsStandInPhysics(const Game& game) {
  return game.code() && !game.hasOwnStep() && game.rules().physics == standInRules().physics;
}

GamePtr loadGame(const Path& rules, const Path& script) {
  if (rules.empty() && script.empty()) return standInGame();
  return makeGame(rules.empty() ? standInRules() : loadRules(rules), script.empty() ? nullptr : loadScript(script));
}

}  // namespace courselab
