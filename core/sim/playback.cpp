#include "core/sim/playback.hpp"

namespace courselab {

Playback::Playback(CoursePtr course, Recording recording)
    : course_(std::move(course)), recording_(std::move(recording)), runners_(1), seconds_(1) {
  runners_.reserve(recording_.frames.size() + 1);
  seconds_.reserve(recording_.frames.size() + 1);
  outcome_ = replay(*course_, recording_, [this](std::size_t frame, const Runner& runner, bool) {
    runners_.push_back(runner);
    seconds_.push_back(seconds_.back() + frameSeconds(recording_.frames[frame], course_->rules().physics));
  });
  findOddFrames();
}

void Playback::findOddFrames() {
  if (end() == 0) return;
  std::vector<double> lengths(recording_.frames.begin(),
                              recording_.frames.begin() + static_cast<std::ptrdiff_t>(end()));
  const auto middle = lengths.begin() + (std::ssize(lengths) / 2);
  std::ranges::nth_element(lengths, middle);
  usualMs_ = *middle;
  for (std::uint32_t frame = 0; frame < end(); ++frame) {
    const double ms = recording_.frames[frame];
    if (ms == 0 || cappedIn(frame) || (usualMs_ > 0 && isLong(ms))) oddFrames_.push_back(frame);
  }
}

std::size_t Playback::positionAtTime(double seconds) const {
  return std::upper_bound(seconds_.begin() + 1, seconds_.end(), seconds) - seconds_.begin() - 1;
}

std::size_t Playback::positionAtDistance(double x) const {
  return std::ranges::lower_bound(runners_.begin(), runners_.end() - 1, x, {}, &Runner::x) - runners_.begin();
}

bool Playback::pressedIn(std::size_t frame) const {
  return std::ranges::binary_search(recording_.presses, frame);
}

bool Playback::jumpedIn(std::size_t frame) const {
  Runner runner = runners_[frame];
  return pressedIn(frame) && (course_->game->hasOwnStep() || press(runner, course_->rules().physics));
}

bool Playback::cappedIn(std::size_t frame) const {
  return recording_.frames[frame] / 1000 >= course_->rules().physics.dtCap;
}

void setPressed(Recording& recording, std::uint32_t frame, bool pressed) {
  auto& presses = recording.presses;
  const auto place = std::ranges::lower_bound(presses, frame);
  const bool present = place != presses.end() && *place == frame;
  if (pressed && !present) presses.insert(place, frame);
  if (!pressed && present) presses.erase(place);
}

void playOut(const Course& course, Recording& recording, double ms) {
  for (std::size_t more = 600; recording.frames.size() < maxFrames; more *= 4) {
    if (replay(course, recording).runner.ended()) return;
    recording.frames.resize(std::min(maxFrames, recording.frames.size() + more), ms);
  }
}

}  // namespace courselab
