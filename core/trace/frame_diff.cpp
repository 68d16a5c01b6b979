#include "core/trace/frame_diff.hpp"

#include <algorithm>
#include <cmath>

#include "core/sim/frame.hpp"

namespace courselab {
namespace {

/// How far an attempt has gone after each frame, by its field `x` or `distance`.
class Travel {
 public:
  explicit Travel(const Outline& outline) : outline_(outline) {}

  double ms(std::size_t frame) const { return outline_.event(outline_.frames[frame]).value; }

  /// NaN when it is not known.
  double after(std::size_t frame) const {
    const TraceEvent& event = outline_.event(outline_.frames[frame]);
    const auto x = outline_.trace->field(event, "x");
    return x ? *x : outline_.trace->field(event, "distance").value_or(NAN);
  }

  double during(std::size_t frame) const { return after(frame) - (frame == 0 ? 0 : after(frame - 1)); }

  /// Whether the frames around this one differ much in length, and yet all go as far.
  bool ignoresLength(std::size_t frame) const {
    constexpr std::size_t around = 30;
    bool lengthsDiffer = false;
    for (std::size_t other = frame - std::min(frame, 1UZ); other < std::min(frame + around, outline_.frames.size());
         ++other) {
      if (!(std::abs(during(other) / during(frame) - 1) < 0.02)) return false;
      lengthsDiffer = lengthsDiffer || std::abs(ms(other) / ms(frame) - 1) > 0.05;
    }
    return lengthsDiffer;
  }

  /// Whether a frame over the cap went as far as its whole length would, given how far a capped one goes.
  bool uncapped(std::size_t frame, double cappedTravel, double dtCap) const {
    const double over = ms(frame) / 1000 / dtCap;
    return over > 1 && std::abs(during(frame) / cappedTravel - over) < 0.05 * (over - 1);
  }

 private:
  const Outline& outline_;
};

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
    if (!(theirTime >= ourTime) || !(ours.during(i) > 0 && theirs.during(j - 1) > 0)) break;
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

/// Follows one attempt with our physics.
class PhysicsCheck {
 public:
  PhysicsCheck(const Outline& a, const Course& course) : a_(a), course_(course), travel_(a), stepper_(course) {
    const auto moves = [&](EventIndex frame) { return a.trace->field(a.event(frame), "y").value_or(0) != 0; };
    judgesHeight_ = a.trace->field(a.event(a.frames.front()), "vy") && std::ranges::any_of(a.frames, moves);
  }

  FrameComparison run() {
    constexpr std::size_t convincing = 3;
    FrameComparison result;
    for (std::size_t frame = 0; frame < a_.frames.size() && !runner_.ended(); ++frame, ++result.compared) {
      const double ms = travel_.ms(frame);
      const bool skips = frame > 0 && a_.event(a_.frames[frame]).number != a_.event(a_.frames[frame - 1]).number + 1;
      // A runner that stands still has lost, or is paused.
      if (skips || !(ms >= 0) || std::isnan(travel_.after(frame)) || (travel_.during(frame) == 0 && ms > 0)) break;
      const double before = runner_.x;
      std::vector numbers = step(frame);
      if (numbers.empty()) continue;
      if (numbers.front().same() && frame < convincing) {
        judgesHeight_ = false;
        continue;
      }
      Difference difference = stateDifference(a_, frame, std::move(numbers));
      const auto fix = knownFault(frame, before);
      if (fix) difference.fix = *fix;
      if (fix || frame >= convincing) result.differences.push_back(std::move(difference));
      if (result.differences.empty()) result.compared = 0;
      break;
    }
    return result;
  }

 private:
  /// The fields of the frame beside ours, or nothing when they agree.
  std::vector<NumberPair> step(std::size_t frame) {
    const TraceEvent& event = a_.event(a_.frames[frame]);
    const double x = travel_.after(frame);
    const double y = judgesHeight_ ? a_.trace->field(event, "y").value_or(NAN) : 0;
    const double vy = judgesHeight_ ? a_.trace->field(event, "vy").value_or(NAN) : 0;
    Runner pressed = runner_;
    stepper_.step(runner_, event.value, false);
    if (!judgesHeight_) {
      runner_ = {.x = runner_.x, .ending = runner_.x >= course_.length() ? Ending::Finish : Ending::Open};
    } else if (runner_.vy != vy) {
      stepper_.step(pressed, event.value, true);
      if (std::abs(pressed.vy - vy) < std::abs(runner_.vy - vy)) runner_ = pressed;
    }
    if (runner_.x == x && runner_.y == y && runner_.vy == vy) return {};
    if (!judgesHeight_) return {{"x", x, runner_.x}};
    return {{"x", x, runner_.x}, {"y", y, runner_.y}, {"vy", vy, runner_.vy}};
  }

  std::optional<Message> knownFault(std::size_t frame, double before) const {
    const double dtCap = course_.rules().physics.dtCap;
    const SpeedCurve& speed = course_.game->speed();
    if (travel_.uncapped(frame, speed.at(before) * dtCap, dtCap)) return Message("trace.fix.cap", dtCap);
    // The same time step in each of the next frames, whatever their lengths.
    constexpr std::size_t enough = 4;
    const auto stepOf = [&](std::size_t at) {
      return travel_.during(at) / speed.at(std::max(0.0, travel_.after(at) - travel_.during(at)));
    };
    if (frame + enough > a_.frames.size() || !(stepOf(frame) > 0)) return std::nullopt;
    for (std::size_t at = frame + 1; at < frame + enough; ++at) {
      if (!(std::abs(stepOf(at) / stepOf(frame) - 1) < 1e-9)) return std::nullopt;
    }
    if (std::abs(stepOf(frame) / frameSeconds(travel_.ms(frame), course_.rules().physics) - 1) < 1e-9) return {};
    return Message("trace.fix.fixedStep", stepOf(frame) * 1000);
  }

  const Outline& a_;
  const Course& course_;
  Travel travel_;
  Stepper stepper_;
  Runner runner_;
  bool judgesHeight_ = false;
};

}  // namespace

FrameComparison diffFrames(const Outline& a, const Outline& b, double dtCap) {
  const Travel ours(a);
  const Travel theirs(b);
  FrameComparison result;
  for (std::size_t i = 0, j = 0; i < a.frames.size() && j < b.frames.size();) {
    const TraceEvent& one = a.event(a.frames[i]);
    const TraceEvent& other = b.event(b.frames[j]);
    if (one.number != other.number) {
      ++(one.number < other.number ? i : j);
      continue;
    }
    if (std::abs(one.value - other.value) > 0 && std::min(one.value, other.value) < dtCap * 1000) {
      if (!result.differences.empty()) break;
      std::optional<Difference> difference;
      if (ours.during(i) > 0 && ours.after(i) == theirs.after(j) && std::abs(one.value - other.value) > 1e-6) {
        difference = stateDifference(a, i, {{"ms", one.value, other.value}});
        difference->what = Message("trace.state.sameStep", one.number, one.value, other.value);
        difference->fix = Message("trace.fix.dt");
        difference->eventB = b.frames[j];
      }
      if (!difference) difference = diffTravel(a, b, dtCap);
      if (difference) result.differences.push_back(std::move(*difference));
      break;
    }
    ++result.compared;
    std::vector numbers = commonFields(a, one, b, other);
    if (!std::ranges::all_of(numbers, &NumberPair::same)) {
      Difference difference = stateDifference(a, i, std::move(numbers));
      difference.eventB = b.frames[j];
      if (result.differences.empty() && ours.during(i) != theirs.during(j)) {
        const bool oursUncapped = ours.uncapped(i, theirs.during(j), dtCap);
        const bool theirsUncapped = theirs.uncapped(j, ours.during(i), dtCap);
        if (oursUncapped || theirsUncapped) {
          difference.fix = Message("trace.fix.cap", dtCap);
          difference.blamed = oursUncapped ? Side::A : Side::B;
        } else if (ours.ignoresLength(i) != theirs.ignoresLength(j)) {
          difference.fix = Message("trace.fix.dt");
          difference.blamed = ours.ignoresLength(i) ? Side::A : Side::B;
        }
      }
      result.differences.push_back(std::move(difference));
      if (result.differences.size() > maxDifferences) break;
    }
    ++i;
    ++j;
  }
  return result;
}

FrameComparison checkFrames(const Outline& a, const Course& course) {
  if (a.frames.empty() || course.game->hasOwnStep()) return {};
  return PhysicsCheck(a, course).run();
}

}  // namespace courselab
