#pragma once

#include "app/gui/shell/session.hpp"
#include "core/guide/course_svg.hpp"
#include "core/solve/difficulty.hpp"
#include "core/solve/rates.hpp"

namespace courselab::gui {

/// The solver's view of the course on show, kept up in the background. While an edit is being solved, the last
/// answer for that day stands, so that nothing flickers during a drag.
class DayAnalysis {
 public:
  struct Solved {
    CoursePtr course;
    Solution solution;
    std::vector<DifficultyPoint> difficulty;
    PictureTrack path;
  };

  explicit DayAnalysis(Session& session) : session_(session) {}

  double hz = defaultHz;

  void update();

  /// Null until there is an answer for this day.
  const Solved* solved() const;
  const RateComparison* rates() const;
  /// Why the solver gave no answer.
  const Message& problem() const { return problem_; }

 private:
  /// An Error from `work` becomes the problem, since it would come back with every edit.
  template <class Result>
  void refresh(JobPtr& job, std::function<Result()> work, std::optional<Result>& result);

  Session& session_;
  JobPtr solving_;
  JobPtr comparing_;
  std::pair<CoursePtr, double> askedToSolve_;
  CoursePtr askedToCompare_;
  std::optional<Solved> solved_;
  std::optional<std::pair<Seed, RateComparison>> rates_;
  Message problem_;
};

/// A frame or two is bad, under a tenth of a second is tight.
Tone windowTone(const Passage& passage);

/// "Take-off window 183 ms, needs the air jump"
Message describePassage(const Passage& passage);

}  // namespace courselab::gui
