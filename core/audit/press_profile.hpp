#pragma once

#include "core/audit/judge.hpp"

namespace courselab {

/// One press, in eight bytes, because an audit holds those of every run until the input ends.
class Press {
 public:
  Press(double x, double msPerMetre, bool fromGround)
      : x_(static_cast<float>(x)), signedPace_(static_cast<float>(fromGround ? msPerMetre : -msPerMetre)) {}

  float x() const { return x_; }
  float msPerMetre() const { return std::abs(signedPace_); }
  bool fromGround() const { return signedPace_ > 0; }
  /// How much later this press was than the runner passed `place`.
  float msAfter(double place) const { return static_cast<float>((x_ - place) * msPerMetre()); }

 private:
  float x_;
  float signedPace_;
};

/// All that the timing detectors need of one run.
struct PressProfile {
  /// In order of distance, without the repeats of a burst, which are aimed at nothing.
  std::vector<Press> presses;
  /// The usual length of the frames that presses were rounded to.
  double frameMs = 0;
  double distance = 0;
  /// Of the run's first press.
  std::uint32_t firstFrame = 0;
  float firstX = 0;
};

/// Nothing when the run was not replayed, or has too few presses to show anything.
std::optional<PressProfile> profileOf(const Run& run, const Judgement& judgement);

}  // namespace courselab
