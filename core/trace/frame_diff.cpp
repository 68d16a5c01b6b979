#include "core/trace/frame_diff.hpp"

#include <map>

#include "core/trace/travel.hpp"

namespace courselab {
namespace {

/// The fields that two frames both have, or nothing when it is plain that all agree.
std::vector<NumberPair> commonFields(const Outline& a, const TraceEvent& ours, const Outline& b,
                                     const TraceEvent& theirs) {
  const std::span fields = a.trace->fieldsOf(ours);
  const auto agree = [&](const StateField& one, const StateField& other) {
    return one.value == other.value && a.trace->nameAt(one.name) == b.trace->nameAt(other.name);
  };
  if (std::ranges::equal(fields, b.trace->fieldsOf(theirs), agree)) return {};
  std::map<std::string_view, double> others;
  for (const StateField& field : b.trace->fieldsOf(theirs)) others.emplace(b.trace->nameAt(field.name), field.value);
  std::vector<NumberPair> numbers;
  for (const StateField& field : fields) {
    const auto other = others.find(a.trace->nameAt(field.name));
    if (other != others.end()) numbers.push_back({std::string(other->first), field.value, other->second});
  }
  return numbers;
}

/// The first frame of `a` whose distance is far from that of `b` at the same game time.
std::optional<Difference> diffTravel(const Outline& a, const Outline& b, double dtCap) {
  const Travel ours(a);
  const Travel theirs(b);
  const auto seconds = [dtCap](const Travel& travel, std::size_t frame) {
    return std::min(travel.ms(frame) / 1000, dtCap);
  };
  double ourTime = 0;
  double theirTime = 0;
  for (std::size_t i = 0, j = 0; i < a.frames.size(); ++i) {
    ourTime += seconds(ours, i);
    for (; j < b.frames.size() && theirTime < ourTime; ++j) theirTime += seconds(theirs, j);
    if (j == 0) continue;
    const bool bothRunning = theirTime >= ourTime && ours.during(i) > 0 && theirs.during(j - 1) > 0;
    if (!bothRunning) break;
    const double theirSpeed = theirs.during(j - 1) / seconds(theirs, j - 1);
    const double there = theirs.after(j - 1) - ((theirTime - ourTime) * theirSpeed);
    // Frames of other lengths alone part two runs by far less than this.
    if (!(std::abs(ours.after(i) - there) > (0.05 * std::abs(there)) + (2 * dtCap * theirSpeed))) continue;
    Difference difference = stateDifference(a, i, {{"x", ours.after(i), there}});
    difference.what = Message("trace.state.travel", ourTime, ours.after(i), there);
    difference.fix = Message("trace.fix.dtOrCap");
    difference.eventB = b.frames[j - 1];
    return difference;
  }
  return std::nullopt;
}

/// Whether frames of different lengths changed two states in just the same way.
bool movedAlike(const Outline& a, std::size_t i, const Outline& b, std::size_t j) {
  const auto agree = [&](const Outline& other, std::size_t frame) {
    return std::ranges::all_of(commonFields(a, a.event(a.frames[i]), other, other.event(other.frames[frame])),
                               &NumberPair::same);
  };
  const auto sharesName = [&](const StateField& field) {
    return b.trace->field(b.event(b.frames[j]), a.trace->nameAt(field.name)).has_value();
  };
  const bool moved = i == 0 ? Travel(a).during(0) > 0 : !agree(a, i - 1);
  return moved && agree(b, j) && std::ranges::all_of(a.trace->fieldsOf(a.event(a.frames[i])), sharesName);
}

/// Names a fault of `dt` when one side's travel shows it.
void explainByTravel(Difference& difference, const Travel& ours, std::size_t i, const Travel& theirs, std::size_t j,
                     double dtCap) {
  if (ours.during(i) == theirs.during(j)) return;
  const bool oursUncapped = ours.uncapped(i, theirs.during(j), dtCap);
  if (oursUncapped || theirs.uncapped(j, ours.during(i), dtCap)) {
    difference.fix = Message("trace.fix.cap", dtCap);
    difference.blamed = oursUncapped ? Side::A : Side::B;
  } else if (ours.ignoresLength(i) != theirs.ignoresLength(j)) {
    difference.fix = Message("trace.fix.dt");
    difference.blamed = ours.ignoresLength(i) ? Side::A : Side::B;
  }
}

}  // namespace

Difference stateDifference(const Outline& a, std::size_t frame, std::vector<NumberPair> numbers) {
  const auto first = std::ranges::find_if_not(numbers, &NumberPair::same);
  const TraceEvent& event = a.event(a.frames[frame]);
  Difference difference{{Cause::StateDiverged,
                         Message("trace.state.field", event.number, first->name, first->a, first->b),
                         Message("trace.fix.state")}};
  if (std::ranges::all_of(numbers, [](const NumberPair& pair) { return pair.same() || pair.differsByRounding(); })) {
    difference.fix = Message("trace.fix.lastBits", first->ulps().value_or(0));
  }
  difference.frame = event.number;
  difference.eventA = a.frames[frame];
  difference.numbers = std::move(numbers);
  return difference;
}

FrameComparison diffFrames(const Outline& a, const Outline& b, double dtCap) {
  FrameComparison result;
  std::vector<Difference>& found = result.differences;
  bool sameLengths = true;
  for (std::size_t i = 0, j = 0; i < a.frames.size() && j < b.frames.size() && found.size() <= maxDifferences;
       ++i, ++j) {
    // A trace may hold only some of its frames.
    while (i + 1 < a.frames.size() && a.event(a.frames[i]).number < b.event(b.frames[j]).number) ++i;
    while (j + 1 < b.frames.size() && b.event(b.frames[j]).number < a.event(a.frames[i]).number) ++j;
    const TraceEvent& one = a.event(a.frames[i]);
    const TraceEvent& other = b.event(b.frames[j]);
    if (one.number != other.number) continue;
    const double apart = std::min(one.value, other.value) < dtCap * 1000 ? std::abs(one.value - other.value) : 0;
    sameLengths = sameLengths && !(apart > 0);
    std::vector numbers = commonFields(a, one, b, other);
    const bool agree = std::ranges::all_of(numbers, &NumberPair::same);
    if (sameLengths) {
      ++result.compared;
      if (agree) continue;
      found.push_back(stateDifference(a, i, std::move(numbers)));
      found.back().eventB = b.frames[j];
      if (found.size() == 1) explainByTravel(found.back(), Travel(a), i, Travel(b), j, dtCap);
    } else if (!agree || !found.empty()) {
      break;
    } else if (apart > 1 && movedAlike(a, i, b, j)) {
      found.push_back(stateDifference(a, i, {{"ms", one.value, other.value}}));
      found.back().explain({Cause::StateDiverged, Message("trace.state.sameStep", one.number, one.value, other.value),
                            Message("trace.fix.dt")});
      found.back().eventB = b.frames[j];
    }
  }
  if (!sameLengths && found.empty()) {
    if (auto difference = diffTravel(a, b, dtCap)) found.push_back(std::move(*difference));
  }
  return result;
}

}  // namespace courselab
