#include "core/sim/frame.hpp"
#include "core/trace/frame_diff.hpp"
#include "core/trace/travel.hpp"

namespace courselab {
namespace {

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

FrameComparison checkFrames(const Outline& a, const Course& course) {
  if (a.frames.empty() || course.game->hasOwnStep()) return {};
  return PhysicsCheck(a, course).run();
}

}  // namespace courselab
