#pragma once

#include "app/gui/replay/reel.hpp"
#include "app/gui/replay/run_to_show.hpp"
#include "app/gui/shell/session.hpp"
#include "core/audit/judge.hpp"

namespace courselab::gui {

/// The rules that the window knows by id: the stand-in, the edited and the saved rules, and their earlier versions.
KnownGames gamesKnownTo(const Session& session);

/// The run on show: its verdict, where it stands, and the copy whose presses are being edited.
class Deck {
 public:
  static constexpr std::array rates = {0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0};

  explicit Deck(Session& session) : session_(session) {}

  void load(const RunToShow& request);
  /// For a run whose rules are not known. One that names none is then judged on the user's word; one that names
  /// other rules is only shown.
  void viewUnder(const GamePtr& game);
  void close();

  /// Null with no run.
  const Run* run() const { return run_ ? &*run_ : nullptr; }
  const std::vector<Finding>& findings() const { return findings_; }
  const std::optional<Desync>& desync() const { return desync_; }
  bool rulesPicked() const { return rulesPicked_; }

  /// The run as recorded. Null when there is nothing to replay, or nothing to replay it by.
  const Reel* original() const { return original_.get(); }
  /// The edited copy when there is one, else the original.
  const Reel* reel() const { return copy_ ? copy_.get() : original(); }
  /// Whether the reel is of the course on show.
  bool onCourse() const { return reel() != nullptr && reel()->course() == session_.course(); }

  std::size_t position() const { return position_; }
  /// Pauses, and brings the runner into view.
  void seek(std::size_t position);
  /// The same, leaving the view where it is.
  void scrub(std::size_t position);
  /// To the nearest of these frames ahead or behind, if there is one.
  void seekAmong(std::span<const std::uint32_t> frames, bool forward);

  bool playing() const { return playing_; }
  void togglePlay();
  std::size_t rateIndex = 3;
  void advance(double seconds);

  bool edited() const { return copy_ != nullptr; }
  /// `newStep` begins an undo step; a stroke over several frames is one.
  void editPress(std::uint32_t frame, bool pressed, bool newStep);
  bool canUndo(bool redo) const { return !(redo ? undone_ : done_).empty(); }
  void undo(bool redo);
  void dropEdits();

 private:
  /// Adds, in the background, the findings that need the solver.
  void auditFile(const KnownGames& games);
  void mount(const CoursePtr& course);
  void setPresses(std::vector<std::uint32_t> presses);

  Session& session_;
  std::optional<Run> run_;
  Path file_;
  JobPtr auditing_;
  std::vector<Finding> findings_;
  std::optional<Desync> desync_;
  bool rulesPicked_ = false;
  std::unique_ptr<Reel> original_;
  std::unique_ptr<Reel> copy_;
  std::vector<std::vector<std::uint32_t>> done_;
  std::vector<std::vector<std::uint32_t>> undone_;
  std::size_t position_ = 0;
  double clock_ = 0;
  bool playing_ = false;
};

/// Keeps a moving runner a third of the way into the view, unless so much is in sight that there is no need.
void followRunner(Viewport& view, double x);

}  // namespace courselab::gui
