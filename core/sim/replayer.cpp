#include "core/sim/replayer.hpp"

namespace courselab {

Replayer::Replayer(const Course& course, const Recording& recording)
    : physics_(course.rules().physics),
      length_(course.length()),
      frames_(recording.frames),
      presses_(recording.presses),
      followsLegs_(!course.game->hasOwnStep() && !course.game->speed().isOwn()),
      stepper_(course),
      speedometer_(course.game->speed()) {}

void Replayer::beginLeg() {
  legStart_ = played_;
  leg_.moveOn(frames_.subspan(played_), speedometer_.pieceAt(leg_.x[leg_.size]), physics_);
}

/// Plays frames of this leg, which have no press before `end`, for as long as the runner meets nothing new.
void Replayer::coast(std::size_t end) {
  const Footing& footing = stepper_.footing();
  const double farthest = std::min(footing.sameUntil(), length_);
  const std::size_t last = end - legStart_;
  std::size_t at = played_ - legStart_;
  if (runner_.grounded) {
    // On the same floor, each frame's fall is undone at once.
    if (leg_.x[last] < farthest) at = last;
    while (at < last && leg_.x[at + 1] < farthest) ++at;
  } else {
    const double lowest = std::max(footing.floor(), physics_.killY);
    for (Runner next = runner_; at < last && leg_.x[at + 1] < farthest; ++at) {
      fly(next, physics_, leg_.dt[at]);
      if (!(next.y > lowest)) break;
      runner_.y = next.y;
      runner_.vy = next.vy;
    }
  }
  runner_.x = leg_.x[at];
  played_ = legStart_ + at;
}

void Replayer::playTo(std::size_t frames) {
  frames = std::min(frames, frames_.size());
  while (played_ < frames && !runner_.ended()) {
    if (played_ == legEnd()) beginLeg();
    const std::size_t end = std::min(frames, legEnd());
    const std::size_t nextPress = presses_.empty() ? end : presses_.front();
    if (followsLegs_ && stepper_.footing().plain() && nextPress > played_) coast(std::min(end, nextPress));
    if (played_ < end) step();
  }
}

}  // namespace courselab
