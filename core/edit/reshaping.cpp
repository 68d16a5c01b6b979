#include "core/edit/reshaping.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace courselab {
namespace {

void renamePatches(Rules& rules, const std::string& from, const std::optional<std::string>& to) {
  if (std::ranges::contains(rules.draws, from)) return;
  for (auto& [day, segments] : rules.patches) {
    for (auto& [segment, values] : segments) {
      if (const auto patch = values.extract(from); patch && to) values.emplace(*to, patch.mapped());
    }
    std::erase_if(segments, [](const auto& segment) { return segment.second.empty(); });
  }
  std::erase_if(rules.patches, [](const auto& day) { return day.second.empty(); });
}

SpeedPoint tidied(SpeedPoint point) {
  return {std::round(point.distance), std::max(0.1, std::round(point.speed * 10) / 10)};
}

auto place(auto& list, std::size_t index) {
  return list.begin() + static_cast<std::ptrdiff_t>(index);
}

}  // namespace

void moveDraw(Rules& rules, std::size_t from, std::size_t to) {
  std::string name = rules.draws[from];
  rules.draws.erase(place(rules.draws, from));
  rules.draws.insert(place(rules.draws, to), std::move(name));
}

void addSpareDraw(Rules& rules) {
  std::string name = "spare";
  for (int number = 2; std::ranges::contains(rules.draws, name); ++number) name = "spare" + std::to_string(number);
  rules.draws.push_back(name);
}

void renameDraw(Rules& rules, std::size_t index, const std::string& name) {
  const std::string old = std::exchange(rules.draws[index], name);
  renamePatches(rules, old, name);
}

void removeDraw(Rules& rules, std::size_t index) {
  const std::string name = rules.draws[index];
  rules.draws.erase(place(rules.draws, index));
  renamePatches(rules, name, std::nullopt);
}

void splitStage(Rules& rules, std::size_t index) {
  Stage half = rules.stages[index];
  const double end = index + 1 < rules.stages.size() ? rules.stages[index + 1].from
                                                     : std::max(rules.limits.maxDistance, half.from + 2);
  const double middle = std::midpoint(half.from, end);
  half.from = end - half.from >= 2 ? std::floor(middle) : middle;
  half.name += " 2";
  rules.stages.insert(place(rules.stages, index + 1), std::move(half));
}

void removeStage(Rules& rules, std::size_t index) {
  const double from = rules.stages[index].from;
  rules.stages.erase(place(rules.stages, index));
  if (index == 0 && !rules.stages.empty()) rules.stages.front().from = from;
}

void moveSpeedPoint(Rules& rules, std::size_t index, SpeedPoint to) {
  auto& points = rules.speed;
  to = tidied(to);
  const double least = index == 0 ? 0 : points[index - 1].distance + 1;
  const double most = index == 0                  ? 0
                      : index + 1 < points.size() ? points[index + 1].distance - 1
                                                  : rules.limits.maxDistance;
  points[index] = {least <= most ? std::clamp(to.distance, least, most) : points[index].distance, to.speed};
}

void addSpeedPoint(Rules& rules, SpeedPoint at) {
  at = tidied(at);
  rules.speed.insert(std::ranges::upper_bound(rules.speed, at.distance, {}, &SpeedPoint::distance), at);
}

}  // namespace courselab
