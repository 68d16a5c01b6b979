#pragma once

#include "app/gui/shell/session.hpp"

namespace courselab::gui {

/// Speed against distance, speed against time, and distance against time beside the server's limit.
class SpeedPlots {
 public:
  /// `edit` runs inside the first plot, to add handles to it.
  void draw(Session& session, const std::function<void()>& edit);

 private:
  struct Samples {
    std::vector<double> distance, time, speed;
  };

  static Samples sample(const Game& game);
  void plotAgainstDistance(Session& session, ImVec2 size, const std::function<void()>& edit) const;
  void plotAgainstTime(ImVec2 size) const;
  void plotProgress(ImVec2 size) const;
  void markStages(bool byTime) const;

  GamePtr game_;
  GamePtr savedGame_;
  Samples samples_;
  Samples savedSamples_;
  /// Held while a point is dragged, so that the axis does not run from the pointer.
  double topSpeed_ = 0;
};

}  // namespace courselab::gui
