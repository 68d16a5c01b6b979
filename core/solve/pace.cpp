#include "core/solve/pace.hpp"

#include "core/sim/frame.hpp"
#include "core/sim/recording.hpp"
#include "core/text/error.hpp"

namespace courselab {

Pace::Pace(const Game& game, double hz) : hz_(hz), dt_(frameSeconds(1000 / hz, game.rules().physics)) {
  if (game.hasOwnStep()) throw Error("solve.ownStep");
  if (!(hz >= lowestHz) || hz > highestHz) throw Error("solve.badRate", hz, lowestHz, highestHz);
  const double length = game.rules().limits.maxDistance;
  Speedometer speedometer(game.speed());
  places_.push_back(0);
  for (double x = 0; x < length;) {
    if (places_.size() > maxFrames) throw Error("solve.tooManyFrames", hz, maxFrames);
    x = movedOn(x, speedometer.at(x), dt_);
    places_.push_back(x);
  }
}

}  // namespace courselab
