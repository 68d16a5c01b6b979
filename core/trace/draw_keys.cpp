#include "core/trace/draw_keys.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "core/text/scanner.hpp"

namespace courselab {
namespace {

/// The names that a trace's draws have in one member, with their keys.
std::map<std::string, DrawKey> namesUsed(const Trace& trace, DrawKey TraceEvent::* member) {
  std::vector<bool> seen(trace.names.size());
  std::map<std::string, DrawKey> names;
  for (const TraceEvent& event : trace.events) {
    const DrawKey key = event.*member;
    if (event.kind != EventKind::Draw || key < 0 || seen[key]) continue;
    seen[key] = true;
    names.emplace(trace.nameAt(key), key);
  }
  return names;
}

/// A segment that is not as wanted ends where the first two draws of the next one appear.
std::uint32_t lengthOfFaultySegment(std::span<const DrawKey> ahead, std::vector<DrawKey> wanted,
                                    std::span<const DrawKey> next) {
  const std::span opening = next.first(std::min(next.size(), 2UZ));
  const std::size_t usual = std::min(wanted.size(), ahead.size());
  std::ranges::sort(wanted);
  const auto own = std::ranges::find_if(ahead, [&](DrawKey key) { return std::ranges::binary_search(wanted, key); });
  if (own == ahead.end()) return usual;
  const auto opensAt = [&](auto from) { return std::ranges::search(std::span(from, ahead.end()), opening).begin(); };
  const auto length = static_cast<std::size_t>(opensAt(own + 1) - ahead.begin());
  auto found = ahead.first(usual) | std::ranges::to<std::vector>();
  std::ranges::sort(found);
  const bool onlyReordered =
      found == wanted && (length > usual || opensAt(ahead.begin() + usual) == ahead.begin() + usual);
  return onlyReordered || length == ahead.size() ? usual : length;
}

}  // namespace

DrawKeys::DrawKeys(std::span<const Outline> trace, std::span<const Outline> reference)
    : samples_(trace.front().trace->names.size() + 1),
      shared_(samples_.size()),
      sameName_(reference.front().trace->names.size() + 1, unknown),
      tally_(sameName_.size()) {
  pairNames(*trace.front().trace, *reference.front().trace);
  for (const TraceEvent& event : trace.front().trace->events | std::views::reverse) {
    if (event.kind == EventKind::Draw) samples_[keyOf(event) + 1] = &event;
  }
  for (std::size_t attempt = 0; attempt < trace.size(); ++attempt) {
    learn(trace[attempt], reference[std::min(attempt, reference.size() - 1)]);
  }
}

void DrawKeys::pairNames(const Trace& trace, const Trace& reference) {
  auto ours = namesUsed(trace, &TraceEvent::label);
  auto theirs = namesUsed(reference, &TraceEvent::label);
  const auto ourSites = namesUsed(trace, &TraceEvent::site);
  const auto theirSites = namesUsed(reference, &TraceEvent::site);
  byLabel_ = ours.empty() == theirs.empty() || ourSites.empty() || theirSites.empty();
  if (!byLabel_) ours.clear();
  // An edit moves lines, so a site of another build may be another draw. In one build, one set holds the other.
  const auto within = [](const auto& some, const auto& all) {
    return std::ranges::includes(all | std::views::keys, some | std::views::keys);
  };
  if (within(ourSites, theirSites) || within(theirSites, ourSites)) {
    ours.insert_range(ourSites);
    theirs.insert_range(theirSites);
  }
  std::map<std::string, DrawKey> folded;
  for (const auto& [name, key] : ours) folded.emplace(foldText(name), key);
  for (DrawKey key = 0; const std::string& name : reference.names) {
    const auto exact = ours.find(name);
    const auto similar = folded.find(foldText(name));
    if (theirs.contains(name) && similar != folded.end()) {
      sameName_[key + 1] = exact == ours.end() ? similar->second : exact->second;
      shared_[sameName_[key + 1] + 1] = true;
    }
    ++key;
  }
}

// The earliest order of keys that is seen twice is taken as the right one. One that is seen only once may be the fault.
void DrawKeys::learn(const Outline& trace, const Outline& reference) {
  constexpr std::size_t enough = 2000;
  std::vector<std::pair<std::size_t, std::vector<DrawKey>>> orders;
  std::map<std::vector<DrawKey>, int> seen;
  for (std::size_t index = 0; index < std::min({trace.parts.size(), reference.parts.size(), enough}); ++index) {
    if (trace.parts[index].count != reference.parts[index].count) continue;
    ++seen[orders.emplace_back(index, keysOf(trace, trace.parts[index])).second];
  }
  for (const auto& [index, keys] : orders) {
    if (seen[keys] < 2) continue;
    for (const auto& [slot, key] : std::views::zip(slotsOf(reference, reference.parts[index]), keys)) {
      const bool named = sameName_[slot.first + 1] != unknown && slot.second == 0;
      if (!named && !shared_[key + 1]) learned_.try_emplace(slot, key);
    }
  }
}

std::vector<DrawKey> DrawKeys::keysOf(const Outline& outline, const Outline::Part& part) const {
  std::vector<DrawKey> keys(part.count);
  for (std::uint32_t i = 0; i < part.count; ++i) keys[i] = keyOf(outline.draw(part.first + i));
  return keys;
}

std::vector<DrawKeys::Slot> DrawKeys::slotsOf(const Outline& reference, const Outline::Part& part) const {
  std::vector<Slot> slots;
  slots.reserve(part.count);
  for (const DrawKey key : keysOf(reference, part)) slots.emplace_back(key, tally_[key + 1]++);
  for (const Slot& slot : slots) tally_[slot.first + 1] = 0;
  return slots;
}

std::vector<DrawKey> DrawKeys::expected(const Outline& reference, const Outline::Part& part) const {
  std::vector<DrawKey> keys;
  keys.reserve(part.count);
  for (const Slot& slot : slotsOf(reference, part)) {
    const auto learned = learned_.find(slot);
    keys.push_back(learned == learned_.end() ? sameName_[slot.first + 1] : learned->second);
  }
  return keys;
}

void splitByRecurrence(Outline& outline) {
  const auto isFirst = [&](std::uint32_t index) {
    return outline.draw(index).label == outline.draw(0).label && outline.draw(index).site == outline.draw(0).site;
  };
  outline.parts.clear();
  for (std::uint32_t index = 0; index < outline.draws.size(); ++index) {
    if (index == 0 || (isFirst(index) && !isFirst(index - 1))) outline.parts.push_back({.first = index});
    ++outline.parts.back().count;
  }
  if (!outline.parts.empty()) outline.parts.back().whole = false;
}

void splitLike(Outline& outline, const Outline& reference, const DrawKeys& keys) {
  constexpr std::size_t mostExtra = 256;
  const auto total = static_cast<std::uint32_t>(outline.draws.size());
  const auto fits = [&](DrawKey wanted, DrawKey found) { return keys.matches(wanted, found); };
  const auto keysFrom = [&](std::uint32_t first, std::size_t count) {
    return keys.keysOf(outline, {first, static_cast<std::uint32_t>(std::min<std::size_t>(count, total - first))});
  };
  outline.parts.clear();
  for (std::uint32_t first = 0, index = 0; first < total && index < reference.parts.size(); ++index) {
    const std::vector wanted = keys.expected(reference, reference.parts[index]);
    const std::vector found = keysFrom(first, wanted.size());
    auto count = static_cast<std::uint32_t>(found.size());
    if (!std::ranges::equal(wanted | std::views::take(count), found, fits) && index + 1 < reference.parts.size()) {
      count = lengthOfFaultySegment(keysFrom(first, wanted.size() + mostExtra), wanted,
                                    keys.expected(reference, reference.parts[index + 1]));
    }
    outline.parts.push_back({.first = first, .count = count, .whole = first + count < total});
    first += count;
  }
}

}  // namespace courselab
