#pragma once

#include "app/gui/shell/session.hpp"
#include "app/gui/view/series.hpp"
#include "core/audit/run.hpp"
#include "core/sim/track.hpp"

namespace courselab::gui {

inline constexpr std::size_t maxGhosts = 50;

/// Other runs and tracks drawn over the course. Each belongs to one day, and shows on that day alone.
class Ghosts {
 public:
  explicit Ghosts(Session& session) : session_(session) {}

  void add(Track track);
  /// Replayed on `course` when that is of its day and rules. Throws an Error when it cannot be replayed.
  void add(const Run& run, const CoursePtr& course);
  /// Tracks, or the runs of a file.
  void addFile(const Path& path);
  void clear() { ghosts_.clear(); }
  bool empty() const { return ghosts_.empty(); }

  /// Finds the crossings again when the course has changed.
  void update();
  /// With `runnerX`, each ghost also stands level with the runner.
  void paint(const Strip& canvas, std::optional<double> runnerX) const;
  void paintCrossings(const Strip& overview) const;
  void drawList();

 private:
  struct Ghost {
    Track track;
    Series heights;
    ImU32 colour() const { return seriesColour(number); }
    std::size_t number = 0;
    bool shown = true;
    CoursePtr checkedOn;
    std::vector<std::size_t> crossings;
  };

  bool visible(const Ghost& ghost) const { return ghost.shown && ghost.checkedOn == session_.course(); }
  void drawCrossings(const Ghost& ghost);

  Session& session_;
  std::vector<Ghost> ghosts_;
  std::size_t added_ = 0;
};

}  // namespace courselab::gui
