#include "core/trace/lint_restart.hpp"

#include <fmt/format.h>

#include <map>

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
      declares = declares || word == "let" || word == "var" || word == "const";
    }
  }
  std::map<std::string, int> lines;
  for (const auto& [name, entry] : seen) lines[name] = entry.first;
  return lines;
}

/// A module whose top-level variables can be read and put back, through an `eval` added at its end.
class OpenModule {
 public:
  explicit OpenModule(const ScriptSource& source)
      : source_(source.name(), source.text() + scopeExport), script_(source_) {}

  LoadedScript& script() { return script_; }

  /// The variable's content as text, or empty if there is no such variable.
  std::string show(const std::string& name) {
    return run(
        fmt::format("JSON.stringify([{}], (_, v) => v instanceof Map || v instanceof Set ? [...v] : "
                    "typeof v === 'bigint' || typeof v === 'function' ? String(v) : v)",
                    name));
  }
  void remember(const std::string& name) { run(fmt::format("courselabScope['={0}'] = {0}", name)); }
  void restore(const std::string& name) { run(fmt::format("{0} = courselabScope['={0}']", name)); }

 private:
  static constexpr const char* scopeExport =
      "\n;export function courselabScope() { try { return eval(arguments[0]); } catch {} }";

  std::string run(const std::string& code) {
    Sandbox& sandbox = script_.sandbox();
    const Sandbox::Visit visit(sandbox);
    return sandbox.call(script_.exported("courselabScope"), {sandbox.string(code)}).string().value_or("");
  }

  ScriptSource source_;
  LoadedScript script_;
};

/// Of the variables that the prelude changes, the one that still changes the course when all the others are put back.
std::pair<std::string, int> survivor(const ScriptSource& source, const Rules& rules, const Trial& usual,
                                     Prelude prelude) {
  std::map<std::string, int> changed = namesIn(source);
  OpenModule fresh(source);
  OpenModule used(source);
  prelude.play(used.script(), rules);
  std::erase_if(changed, [&](const auto& each) { return fresh.show(each.first) == used.show(each.first); });

  const auto differsKeeping = [&](const std::string& kept) {
    OpenModule module(source);
    for (const auto& [name, line] : changed) module.remember(name);
    prelude.play(module.script(), rules);
    for (const auto& [name, line] : changed) {
      if (name != kept) module.restore(name);
    }
    return partsFrom(usual, [&] { return runTrial(module.script(), rules, usual.day); }).has_value();
  };
  // What was changed in place cannot be put back.
  const bool inPlace = differsKeeping("");
  for (const auto& [name, line] : changed) {
    const bool isObject = used.show(name).starts_with("[{") || used.show(name).starts_with("[[");
    if (inPlace ? isObject : differsKeeping(name)) return {name, line};
  }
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
