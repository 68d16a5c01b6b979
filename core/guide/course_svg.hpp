#pragma once

#include "core/sim/recording.hpp"
#include "core/solve/solve.hpp"

namespace courselab {

struct PicturePoint {
  double x = 0;
  double y = 0;
};

/// A runner's path. Each track gets its own colour and dashes, and its label goes in the legend.
struct PictureTrack {
  std::string label;
  std::vector<PicturePoint> points;
  std::vector<PicturePoint> presses;
  /// Where the run crashed or fell.
  std::optional<PicturePoint> end;
};

/// A labelled upright line at `x`.
struct PictureMark {
  double x = 0;
  std::string label;
};

/// A labelled bar under the course.
struct PictureSpan {
  double from = 0;
  double to = 0;
  std::string label;
};

/// Labels are plain text.
struct CoursePicture {
  double from = 0;
  double to = 0;
  std::vector<PictureTrack> tracks;
  std::vector<PictureMark> marks;
  std::vector<PictureSpan> spans;
  Language language = Language::English;
};

/// Replays a recording. The picture leaves out what is outside its stretch.
PictureTrack pictureTrack(const Course& course, const Recording& recording, std::string label);

/// Adds the best line, the take-off windows and what blocks the day.
void addSolution(CoursePicture& picture, const Course& course, const Solution& solution);

/// One `<svg>` element with no styles, ids or scripts, so it can be a file or sit in a page. Throws an Error when the
/// stretch is under a metre long or off the course.
std::string courseSvg(const Course& course, const CoursePicture& picture);

}  // namespace courselab
