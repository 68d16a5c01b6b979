#include "core/trace/segment_diff.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace courselab {
namespace {

/// The fullest name for a draw of the reference: the trace's own label and site for it where the trace has them.
Message nameOfExpected(const Outline& a, const Outline& b, std::size_t draw, const TraceEvent* sample) {
  const TraceEvent& theirs = b.draw(draw);
  if (sample == nullptr || sample->site < 0) return eventName(*b.trace, theirs);
  if (sample->label >= 0 || theirs.label < 0) return eventName(*a.trace, *sample);
  return Message("trace.name.both", b.trace->nameAt(theirs.label), a.trace->nameAt(sample->site));
}

std::vector<Box> touchableBoxes(const Outline& outline, const Outline::Part& part) {
  std::vector<Box> boxes;
  for (const Box& box : outline.trace->boxesOf(outline.event(part.closer))) {
    if (box.kind != BoxKind::Decor) boxes.push_back(box);
  }
  if (std::ranges::none_of(boxes, [](const Box& box) { return std::isnan(box.x0); })) {
    std::ranges::stable_sort(boxes, {}, &Box::x0);
  }
  return boxes;
}

std::vector<NumberPair> boxNumbers(const Box& a, const Box& b) {
  std::vector<NumberPair> numbers = {{"x0", a.x0, b.x0}, {"x1", a.x1, b.x1}, {"top", a.top, b.top}};
  if (a.bottom != bottomless && b.bottom != bottomless) numbers.push_back({"bottom", a.bottom, b.bottom});
  return numbers;
}

int mostDecimals(const Trace& trace) {
  constexpr std::size_t sample = 200;
  int most = 0;
  for (const Box& box : trace.boxes | std::views::take(sample)) {
    most = std::max({most, decimalsOf(box.x0), decimalsOf(box.x1), decimalsOf(box.top)});
  }
  return most;
}

}  // namespace

std::optional<Difference> diffDrawOrder(const Outline& a, const Outline& b, std::size_t index, const DrawKeys& keys) {
  const Outline::Part& ours = a.parts[index];
  const Outline::Part& theirs = b.parts[index];
  std::vector found = keys.keysOf(a, ours);
  const std::vector wanted = keys.expected(b, theirs);
  // A draw with a stray label, or none, is still the wanted one if it comes from the wanted one's site.
  for (std::size_t i = 0; found.size() == wanted.size() && i < found.size(); ++i) {
    const TraceEvent* usual = keys.sample(wanted[i]);
    const bool stray = found[i] != wanted[i] && keys.matches(DrawKeys::unknown, found[i]);
    if (stray && usual != nullptr && usual->site >= 0 && usual->site == a.draw(ours.first + i).site)
      found[i] = wanted[i];
  }
  const auto [wantedAt, foundAt] =
      std::ranges::mismatch(wanted, found, [&](DrawKey want, DrawKey key) { return keys.matches(want, key); });
  const std::span wantedRest(wantedAt, wanted.end());
  const std::span foundRest(foundAt, found.end());
  if ((foundRest.empty() && (wantedRest.empty() || !ours.whole)) || (wantedRest.empty() && !theirs.whole)) return {};

  const auto at = static_cast<std::size_t>(foundAt - found.begin());
  const auto foundCount = [&](DrawKey want) {
    return std::ranges::count_if(foundRest, [&](DrawKey key) { return keys.matches(want, key); });
  };
  const auto wantedCount = [&](DrawKey key) {
    return std::ranges::count_if(wantedRest, [&](DrawKey want) { return keys.matches(want, key); });
  };
  const bool missing = !wantedRest.empty() && foundCount(*wantedAt) < std::ranges::count(wantedRest, *wantedAt);
  const bool surplus = !foundRest.empty() && wantedCount(*foundAt) < std::ranges::count(foundRest, *foundAt);
  const bool extra = wantedRest.empty() || (surplus && (!missing || !ours.whole || found.size() > wanted.size()));

  Difference difference;
  difference.segment = index;
  difference.draw = ours.first + at;
  difference.eventA = foundRest.empty() && ours.closer != noEvent ? ours.closer : a.eventAtDraw(ours.first + at);
  difference.eventB = wantedRest.empty() && theirs.closer != noEvent ? theirs.closer : b.eventAtDraw(theirs.first + at);

  // When the draws cannot be told apart, only their number is known, and not which one is at fault.
  const auto alike = [](const auto& all) { return std::ranges::adjacent_find(all, std::not_equal_to()) == all.end(); };
  const bool blind = alike(wanted) && (alike(found) || (!wanted.empty() && wanted.front() == DrawKeys::unknown));
  const Message name = extra ? eventName(*a.trace, a.draw(ours.first + at))
                             : nameOfExpected(a, b, theirs.first + at, keys.sample(*wantedAt));
  const DrawKey key = extra ? *foundAt : *wantedAt;
  const bool inLoop = !blind && std::ranges::count(found, key) > 0 && std::ranges::count(wanted, key) > 0;
  const Message count = ours.whole && theirs.whole && found.size() != wanted.size()
                            ? Message("trace.order.count", index, found.size(), wanted.size())
                            : Message("trace.order.inSegment", index);
  if (extra) {
    difference.cause = Cause::ExtraDraw;
    difference.what = blind ? Message("trace.order.blind", count) : Message("trace.order.extra", count, name);
    difference.fix = inLoop ? Message("trace.fix.loop") : Message("trace.fix.extra");
  } else if (missing) {
    difference.cause = Cause::SkippedDraw;
    difference.what = blind ? Message("trace.order.blind", count) : Message("trace.order.skipped", count, name);
    difference.fix = inLoop ? Message("trace.fix.loop") : Message("trace.fix.skipped");
  } else {
    difference.cause = Cause::ReorderedDraws;
    difference.what = Message("trace.order.reordered", index, eventName(*a.trace, a.draw(ours.first + at)), name);
    difference.fix = Message("trace.fix.reordered");
  }
  return difference;
}

double boxTolerance(const Trace& a, const Trace& b) {
  constexpr int rounded = 9;
  const auto [fewer, more] = std::minmax({mostDecimals(a), mostDecimals(b)});
  return fewer > 0 && fewer <= rounded && more > rounded + 2 ? 0.5001 * std::pow(10.0, -fewer) : 0;
}

std::optional<Difference> diffBoxes(const Outline& a, const Outline& b, std::size_t index, double tolerance) {
  const auto hasBoxes = [index](const Outline& side) {
    return side.parts[index].closer != noEvent && side.event(side.parts[index].closer).hasBoxes;
  };
  if (!hasBoxes(a) || !hasBoxes(b)) return std::nullopt;
  std::vector ours = touchableBoxes(a, a.parts[index]);
  std::vector theirs = touchableBoxes(b, b.parts[index]);
  // The rules' runway belongs to no segment, but a script has to put its own in the first.
  const auto hasRunway = [index](const auto& boxes) { return index == 0 && !boxes.empty() && boxes.front().x0 < 0; };
  if (hasRunway(ours) != hasRunway(theirs) && ours.size() != theirs.size()) {
    std::vector<Box>& longer = hasRunway(ours) ? ours : theirs;
    longer.erase(longer.begin());
  }

  Difference difference{{.cause = Cause::SameDrawsDifferentCourse, .fix = Message("trace.fix.course")}};
  difference.segment = index;
  difference.eventA = a.parts[index].closer;
  difference.eventB = b.parts[index].closer;
  const auto differs = [=](const NumberPair& pair) {
    return !pair.same() && !(std::abs(pair.a - pair.b) <= tolerance);
  };
  for (std::size_t box = 0; box < std::min(ours.size(), theirs.size()); ++box) {
    difference.numbers = boxNumbers(ours[box], theirs[box]);
    const auto first = std::ranges::find_if(difference.numbers, differs);
    if (first != difference.numbers.end()) {
      difference.what = Message("trace.boxes.number", index, box, first->name, first->a, first->b);
      if (std::ranges::all_of(difference.numbers, [](auto& pair) { return pair.same() || pair.differsByRounding(); })) {
        difference.fix = Message("trace.fix.lastBits", first->ulps().value_or(0));
      }
      return difference;
    }
    if (ours[box].kind != theirs[box].kind) {
      difference.what = Message("trace.boxes.kind", index, box);
      return difference;
    }
  }
  if (ours.size() == theirs.size()) return std::nullopt;
  difference.numbers.clear();
  difference.what = Message("trace.boxes.count", index, ours.size(), theirs.size());
  return difference;
}

}  // namespace courselab
