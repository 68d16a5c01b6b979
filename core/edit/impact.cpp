#include "core/edit/impact.hpp"

#include <set>

#include "core/rules/rules_file.hpp"

namespace courselab {

Impact impactOf(const Game& before, const Game& after) {
  Impact impact{.everyDay = before.unpatchedId() != after.unpatchedId()};
  std::set<Seed> days;
  for (const Game* game : {&before, &after}) {
    for (const auto& [day, id] : game->patchedIds()) {
      if (!impact.everyDay && before.id(day) != after.id(day)) days.insert(day);
    }
  }
  impact.days.assign(days.begin(), days.end());
  const Json old = rulesToJson(before.rules());
  const Json changed = rulesToJson(after.rules());
  for (const auto& [part, value] : changed.items()) {
    if (old[part] != value) impact.parts.push_back(part);
  }
  return impact;
}

}  // namespace courselab
