#include "core/guide/course_svg.hpp"
#include "core/sim/replay.hpp"

namespace courselab {

PictureTrack pictureTrack(const Course& course, const Recording& recording, std::string label) {
  PictureTrack track{std::move(label), {PicturePoint()}};
  const Outcome outcome = replay(course, recording, [&](std::size_t, const Runner& runner, bool pressed) {
    if (pressed) track.presses.push_back(track.points.back());
    track.points.push_back({runner.x, runner.y});
  });
  if (outcome.runner.ending == Ending::Crash || outcome.runner.ending == Ending::Fall) track.end = track.points.back();
  return track;
}

void addSolution(CoursePicture& picture, const Course& course, const Solution& solution) {
  const auto text = [&](std::string_view key, double value) { return Message(key, value).text(picture.language); };
  picture.tracks.push_back(pictureTrack(course, solution.line, text("picture.bestLine", solution.hz)));
  for (const Passage& passage : solution.passages) {
    const Window& window = passage.window;
    if (passage.needsPress) picture.spans.push_back({window.from, window.to, text("picture.window", window.ms)});
  }
  if (solution.reach.blocker)
    picture.marks.push_back({solution.reach.blocker->x0, text("picture.blocked", solution.hz)});
}

}  // namespace courselab
