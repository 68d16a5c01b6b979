#include "core/edit/rules_text.hpp"

#include <algorithm>

#include "core/random/dates.hpp"

namespace courselab {
namespace {

/// Makes in `target` the changes that lead from `before` to `after`.
void carryChanges(Json& target, const Json& before, const Json& after) {
  if (before == after) return;
  if (!target.is_object() || !before.is_object() || !after.is_object()) {
    target = after;
    return;
  }
  for (const auto& [key, value] : before.items()) {
    if (!after.contains(key)) target.erase(key);
  }
  for (const auto& [key, value] : after.items()) {
    if (!before.contains(key)) {
      target[key] = value;
    } else if (before[key] != value) {
      carryChanges(target[key], before[key], value);
    }
  }
}

/// For each stage after the edit, the stage that it was, by the best evidence left.
std::vector<std::optional<std::size_t>> stageOrigins(const std::vector<Stage>& before,
                                                     const std::vector<Stage>& after) {
  std::vector<std::optional<std::size_t>> origins(after.size());
  std::vector<bool> taken(before.size());
  const auto matchBy = [&](auto same) {
    for (std::size_t i = 0; i < after.size(); ++i) {
      for (std::size_t old = 0; old < before.size() && !origins[i]; ++old) {
        if (taken[old] || !same(old, i)) continue;
        origins[i] = old;
        taken[old] = true;
      }
    }
  };
  matchBy([&](auto old, auto i) { return before[old].name == after[i].name && before[old].from == after[i].from; });
  matchBy([&](auto old, auto i) { return before[old].name == after[i].name; });
  matchBy([&](auto old, auto i) { return before[old].from == after[i].from; });
  matchBy([&](auto old, auto i) { return old == i; });
  return origins;
}

/// Days and segments spelled as `rulesToJson` spells them, in the file's order.
Json plainPatchKeys(const Json& patches, const Rules& rules, const Json& plain) {
  Json respelled = Json::object();
  for (const auto& [key, segments] : patches.items()) {
    const std::string day = std::to_string(parseDateDigits(key, rules.seed));
    bool alreadyPlain = true;
    for (const auto& item : plain[day].items()) alreadyPlain = alreadyPlain && segments.contains(item.key());
    respelled[day] = alreadyPlain ? segments : plain[day];
  }
  return respelled;
}

void layOutJson(std::string& out, const Json& value, int depth) {
  if (!value.is_structured() || value.empty()) {
    out += jsonText(value);
    return;
  }
  const bool broken = depth == 0 || (depth == 1 && std::ranges::any_of(value, &Json::is_object));
  const std::string margin = broken ? "\n" + std::string(2 * static_cast<std::size_t>(depth), ' ') : "";
  out += value.is_array() ? '[' : '{';
  for (auto item = value.begin(); item != value.end(); ++item) {
    if (item != value.begin()) out += broken ? "," : ", ";
    if (broken) out += margin + "  ";
    if (value.is_object()) out += jsonText(item.key()) + ": ";
    layOutJson(out, *item, depth + 1);
  }
  out += margin + (value.is_array() ? ']' : '}');
}

}  // namespace

std::string rulesText(const Rules& rules, const Json& original) {
  const Rules old = rulesFromJson(original);
  const Json before = rulesToJson(old);
  const Json after = rulesToJson(rules);
  Json document = original;
  if (old.patches != rules.patches && !old.patches.empty()) {
    document["patches"] = plainPatchKeys(original["patches"], old, before["patches"]);
  }
  carryChanges(document, before, after);

  Json& stages = document["stages"] = after["stages"];
  for (std::size_t i = 0; const auto origin : stageOrigins(old.stages, rules.stages)) {
    if (origin) carryChanges(stages[i] = original["stages"][*origin], before["stages"][*origin], after["stages"][i]);
    ++i;
  }

  std::string text;
  layOutJson(text, document, 0);
  return text + '\n';
}

}  // namespace courselab
