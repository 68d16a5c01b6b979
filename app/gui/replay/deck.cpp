#include "app/gui/replay/deck.hpp"

#include "core/audit/audit.hpp"

namespace courselab::gui {

KnownGames gamesKnownTo(const Session& session) {
  KnownGames games;
  if (const auto& path = session.editor.document().path()) games.addVersionsOf(*path, session.editor.game()->code());
  games.add(session.editor.savedGame());
  games.add(session.editor.game());
  if (session.vouched) games.vouchFor(session.vouched);
  return games;
}

void followRunner(Viewport& view, double x) {
  if (view.span < 1000 || x < view.from || x > view.to()) view.from = x - (view.span / 3);
}

void Deck::load(const RunToShow& request) {
  const Judgement judgement =
      request.course ? judgeRunUnder(request.run, request.course) : judgeRun(request.run, gamesKnownTo(session_));
  close();
  run_ = request.run;
  file_ = request.file;
  findings_ = request.findings.value_or(judgement.findings);
  desync_ = judgement.desync;
  const CoursePtr course = request.course ? request.course : judgement.course;
  if (course && run_->hasRecording()) {
    mount(course);
    session_.view.span = std::min(session_.view.span, Viewport::usualSpan);
    seek(request.frame ? *request.frame + 1 : 0);
    if (request.play) togglePlay();
    if (!file_.empty()) auditFile(gamesKnownTo(session_));
  } else {
    session_.showDay(run_->seed);
  }
}

void Deck::viewUnder(const GamePtr& game) {
  if (run_->rules.empty() || run_->rules == game->id(run_->seed)) {
    KnownGames games;
    games.vouchFor(game);
    const Judgement judgement = judgeRun(*run_, games);
    findings_ = judgement.findings;
    desync_ = judgement.desync;
    if (!file_.empty()) auditFile(games);
  }
  rulesPicked_ = run_->rules != game->id(run_->seed);
  if (!run_->hasRecording()) return;
  mount(makeCourse(game, run_->seed));
  seek(position_);
}

void Deck::auditFile(const KnownGames& games) {
  if (auditing_) auditing_->progress.cancel();
  const auto work = [input = AuditInput{.paths = {file_}, .games = games}](Progress& progress) {
    return auditAll(input, progress).entries;
  };
  auditing_ = session_.jobs.start(Message("queue.auditing"), work, [this](const std::vector<AuditEntry>& entries) {
    if (!entries.empty() && entries.front().key == runKey(*run_)) findings_ = entries.front().findings;
  });
}

void Deck::mount(const CoursePtr& course) {
  original_ = std::make_unique<Reel>(course, run_->recording);
  dropEdits();
  session_.showCourse(course);
}

void Deck::close() {
  if (auditing_) auditing_->progress.cancel();
  run_.reset();
  original_.reset();
  dropEdits();
  position_ = 0;
  playing_ = rulesPicked_ = false;
}

void Deck::scrub(std::size_t position) {
  playing_ = false;
  position_ = std::min(position, reel()->end());
  clock_ = reel()->secondsAt(position_);
}

void Deck::seek(std::size_t position) {
  scrub(position);
  session_.showCourse(reel()->course());
  const double x = reel()->runnerAt(position_).x;
  const double margin = session_.view.span * 0.06;
  session_.view.reveal({std::max(0.0, x - margin), x + margin});
  if (position_ == 0) session_.view.from = -session_.view.span * 0.08;
}

void Deck::seekAmong(std::span<const std::uint32_t> frames, bool forward) {
  // A frame is shown at the position after it.
  const auto shownAt = [](std::uint32_t frame) { return static_cast<std::size_t>(frame) + 1; };
  if (forward) {
    const auto next = std::ranges::upper_bound(frames, position_, {}, shownAt);
    if (next != frames.end()) seek(shownAt(*next));
  } else if (const auto next = std::ranges::lower_bound(frames, position_, {}, shownAt); next != frames.begin()) {
    seek(shownAt(next[-1]));
  }
}

void Deck::togglePlay() {
  const bool wasPlaying = playing_;
  if (!wasPlaying) seek(position_ == reel()->end() ? 0 : position_);
  playing_ = !wasPlaying;
}

void Deck::advance(double seconds) {
  if (!playing_) return;
  clock_ += seconds * rates[rateIndex];
  position_ = reel()->positionAtTime(clock_);
  playing_ = position_ < reel()->end();
  followRunner(session_.view, reel()->runnerAt(position_).x);
  session_.redraw();
}

void Deck::setPresses(std::vector<std::uint32_t> presses) {
  if (presses == run_->recording.presses) {
    copy_.reset();
  } else {
    Recording recording{run_->recording.frames, std::move(presses)};
    playOut(*original_->course(), recording, std::max(1.0, original_->usualMs()));
    copy_ = std::make_unique<Reel>(original_->course(), std::move(recording));
  }
  scrub(position_);
}

void Deck::editPress(std::uint32_t frame, bool pressed, bool newStep) {
  Recording changed{.presses = reel()->recording().presses};
  if (newStep) done_.push_back(changed.presses);
  undone_.clear();
  setPressed(changed, frame, pressed);
  setPresses(std::move(changed.presses));
}

void Deck::undo(bool redo) {
  auto& from = redo ? undone_ : done_;
  (redo ? done_ : undone_).push_back(reel()->recording().presses);
  setPresses(std::move(from.back()));
  from.pop_back();
}

void Deck::dropEdits() {
  copy_.reset();
  done_.clear();
  undone_.clear();
  if (original_) scrub(position_);
}

}  // namespace courselab::gui
