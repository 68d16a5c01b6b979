#pragma once

#include "app/gui/shell/session.hpp"

namespace courselab::gui {

/// The draw being looked at. It is the selection's draw, or an index past the course's last.
class DrawCursor {
 public:
  explicit DrawCursor(Session& session) : session_(session) {}

  std::uint64_t index() const { return index_; }
  /// Null past the course.
  const Draw* draw() const;

  /// Takes up a selection made elsewhere.
  void follow();
  void moveTo(std::uint64_t index);
  void stepDraws(int by);
  /// To a segment's last draw, so that it stands complete.
  void stepSegments(int by);

 private:
  Session& session_;
  std::uint64_t index_ = 0;
};

}  // namespace courselab::gui
