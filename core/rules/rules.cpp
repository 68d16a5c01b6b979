#include "core/rules/rules.hpp"

#include <algorithm>

namespace courselab {

DrawRole drawRoleOf(std::string_view name) {
  return static_cast<DrawRole>(std::ranges::find(drawRoleNames, name) - drawRoleNames.begin());
}

std::size_t Rules::stageAt(double x) const {
  const auto next = std::ranges::upper_bound(stages, x, {}, &Stage::from);
  return next == stages.begin() ? 0 : static_cast<std::size_t>(next - stages.begin()) - 1;
}

const DayPatches& Rules::patchesOn(Seed day) const {
  static const DayPatches none;
  const auto found = patches.find(day);
  return found == patches.end() ? none : found->second;
}

}  // namespace courselab
