#include "core/trace/lint_restart.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "core/script/loaded_script.hpp"

namespace courselab {
namespace {

/// What was played before the attempt that is judged.
struct Prelude {
  Seed day = 0;
  std::size_t segments = SIZE_MAX;
  int attempts = 1;

  void play(LoadedScript& script, const Rules& rules) const {
    for (int attempt = 0; attempt < attempts; ++attempt) runTrial(script, rules, day, {.segments = segments});
  }
};

/// Every name in the text, with the line that seems to declare it. Only the engine can say which are variables.
std::map<std::string, int> namesIn(const ScriptSource& source) {
  constexpr std::size_t most = 5000;
  std::map<std::string, std::pair<int, bool>> seen;
  for (int number = 1; number <= source.lineCount() && seen.size() < most; ++number) {
    bool declares = false;
    const std::string_view line = source.line(number);
    for (auto at = line.begin(); (at = std::find_if(at, line.end(), isNameByte)) != line.end();) {
      const std::string word(at, std::find_if_not(at, line.end(), isNameByte));
      at += std::ssize(word);
      const auto [entry, added] = seen.try_emplace(word, number, declares);
      if (declares && !entry->second.second) entry->second = {number, true};
      declares = declares || word == "let" || word == "var" || word == "const" || word == "class";
    }
  }
  // It holds every global, and would be blamed in their place.
  seen.erase("globalThis");
  std::map<std::string, int> lines;
  for (const auto& [name, entry] : seen) lines[name] = entry.first;
  return lines;
}

/// Notes a variable's value and the content of every object that it leads to.
constexpr const char* snapshotMaker = R"((scope, name) => {
  const isCollection = (object) => object instanceof Map || object instanceof Set;
  const entries = (object) => isCollection(object) ? [...object.entries()]
    : [...Object.entries(object), ...Array.isArray(object) ? [["length", object.length]] : []];
  const value = scope(name), contents = new Map(Object(value) === value ? [[value]] : []);
  for (const [object] of contents) {
    contents.set(object, entries(object));
    for (const [, inner] of contents.get(object)) if (Object(inner) === inner && !contents.has(inner)) contents.set(inner);
  }
  const same = (a, b) => a.length === b.length && a.every(([key, inner], i) => Object.is(key, b[i][0]) && Object.is(inner, b[i][1]));
  return {
    changed: () => !Object.is(scope(name), value) || [...contents].some(([object, was]) => !same(was, entries(object))),
    restore() {
      scope(name + " = arguments[1]", value);
      for (const [object, was] of contents) {
        if (isCollection(object)) object.clear();
        else for (const key of Object.keys(object)) Reflect.deleteProperty(object, key);
        for (const [key, inner] of was) {
          if (object instanceof Map) object.set(key, inner);
          else if (object instanceof Set) object.add(key);
          else Reflect.set(object, key, inner);
        }
      }
    },
  };
})";

/// A module that was played in, and whose top-level variables can be put back, through an `eval` added at its end.
class UsedModule {
 public:
  UsedModule(const ScriptSource& source, const Rules& rules, Prelude prelude, const std::vector<std::string>& names)
      : source_(source.name(), source.text() + scopeExport), script_(source_) {
    takeSnapshots(names);
    prelude.play(script_, rules);
  }

  LoadedScript& script() { return script_; }
  bool changed(const std::string& name) { return ask(name, "changed"); }
  void restore(const std::string& name) { ask(name, "restore"); }

 private:
  static constexpr const char* scopeExport =
      "\n;export function courselabScope() { try { return eval(arguments[0]); } catch {} }";

  void takeSnapshots(const std::vector<std::string>& names) {
    Sandbox& sandbox = script_.sandbox();
    const Sandbox::Visit visit(sandbox);
    const JsValue take = sandbox.evaluate(snapshotMaker);
    for (const std::string& name : names) {
      snapshots_[name] = sandbox.call(take, {script_.exported("courselabScope"), sandbox.string(name)});
    }
  }

  bool ask(const std::string& name, const char* method) {
    Sandbox& sandbox = script_.sandbox();
    const Sandbox::Visit visit(sandbox);
    return sandbox.call(sandbox.get(snapshots_.at(name), method), {}).isTruthy();
  }

  ScriptSource source_;
  LoadedScript script_;
  std::map<std::string, JsValue> snapshots_;
};

/// Of the variables that the prelude changes, the one whose putting back cures the course. When several are at fault,
/// one that spoils it alone. None for state that no variable leads to, such as a closure's.
std::pair<std::string, int> survivor(const ScriptSource& source, const Rules& rules, const Trial& usual,
                                     Prelude prelude) try {
  const std::map<std::string, int> lines = namesIn(source);
  auto names = lines | std::views::keys | std::ranges::to<std::vector>();
  UsedModule used(source, rules, prelude, names);
  std::erase_if(names, [&](const std::string& name) { return !used.changed(name); });

  const auto curedBy = [&](auto putsBack) {
    UsedModule module(source, rules, prelude, names);
    for (const std::string& name : names | std::views::filter(putsBack)) module.restore(name);
    return !partsFrom(usual, [&] { return runTrial(module.script(), rules, usual.day); });
  };
  if (!curedBy([](const std::string&) { return true; })) return {};
  for (const bool alone : {true, false}) {
    for (const std::string& name : names) {
      if (curedBy([&](const std::string& each) { return (each == name) == alone; }) == alone)
        return {name, lines.at(name)};
    }
  }
  return {};
} catch (const ScriptError&) {
  // Tables too large to copy leave the finding without its variable.
  return {};
}

}  // namespace

std::optional<LintFinding> lintRestart(const ScriptSource& source, const Rules& rules, const Trial& usual) {
  constexpr std::size_t aMoment = 7;
  constexpr int many = 23;
  for (const Prelude prelude : {Prelude{usual.day}, Prelude{usual.day, aMoment}, Prelude{usual.day, aMoment, many},
                                Prelude{seedAfter(usual.day, -1)}}) {
    LoadedScript script(source);
    prelude.play(script, rules);
    const auto seen = partsFrom(usual, [&] { return runTrial(script, rules, usual.day); });
    if (!seen) continue;
    const auto [name, line] = survivor(source, rules, usual, prelude);
    return LintFinding{
        .code = LintCode::StateSurvivesRestart,
        .line = line,
        .what = name.empty() ? Message("lint.restart", *seen) : Message("lint.restartNamed", name, *seen),
        .remedy = Message("lint.remedy.restart")};
  }
  return std::nullopt;
}

}  // namespace courselab
