#include "app/gui/audit/moderation.hpp"

#include <ranges>

#include "app/gui/replay/deck.hpp"
#include "app/gui/replay/run_to_show.hpp"
#include "app/gui/shell/dialogs.hpp"
#include "core/store/stored_runs.hpp"

namespace courselab::gui {
namespace {

struct Opened {
  /// Null when the text is not in the encoding asked for.
  std::shared_ptr<ReviewDesk> desk;
  std::vector<std::pair<Seed, std::size_t>> days;
};

/// Decisions on a server's runs go into its own database, which is how they reach its board.
Path databaseFor(const AuditRequest& request) {
  std::vector<Path> databases;
  std::ranges::copy_if(request.paths, std::back_inserter(databases), isDatabaseFile);
  if (databases.size() > 1) throw Error("queue.oneDatabase");
  if (!databases.empty()) return databases.front();
  if (!request.database.empty()) return request.database;
  std::filesystem::create_directories(configFolder());
  return configFolder() / "decisions.db";
}

Opened openAudit(const AuditRequest& request, KnownGames games, Progress& progress) {
  for (const Path& path : request.rulesPaths) games.addPath(path, Trust::IdOnly);
  if (request.vouchedGame) games.vouchFor(request.vouchedGame);
  const Path database = databaseFor(request);
  try {
    const auto audit =
        std::make_shared<const Audit>(auditAll({request.paths, request.encoding, games, openStoredRuns}, progress));
    return {std::make_shared<ReviewDesk>(audit, database), daysOf(*audit)};
  } catch (const Error& error) {
    if (!asksForEncoding(error)) throw;
    return {};
  }
}

}  // namespace

void Moderation::open(const AuditRequest& request) {
  if (opening_) opening_->progress.cancel();
  session_.workspace = WorkspaceId::Audit;
  opening_ = session_.jobs.start(
      Message("queue.auditing"),
      [request, games = gamesKnownTo(session_)](Progress& progress) { return openAudit(request, games, progress); },
      [this, request](Opened opened) {
        if (!opened.desk) return askForEncoding(request);
        show(request, std::move(opened.desk));
        days_ = std::move(opened.days);
      });
}

void Moderation::show(const AuditRequest& request, std::shared_ptr<ReviewDesk> desk) {
  const bool again = desk_ && request == request_;
  const QueueQuery asked = query;
  const std::string key = again && selected_ ? selected()->key : "";
  close();
  request_ = request;
  desk_ = std::move(desk);
  if (again) query = asked;
  const std::vector<AuditEntry>& entries = audit().entries;
  if (const auto same = key.empty() ? entries.end() : std::ranges::find(entries, key, &AuditEntry::key);
      same != entries.end()) {
    select(static_cast<std::uint32_t>(same->index));
  }
  const AuditSummary& summary = audit().summary;
  session_.status =
      Message("queue.audited", summary.runs, summary.count(Verdict::Rejected), summary.count(Verdict::Suspicious));
}

void Moderation::askForEncoding(const AuditRequest& request) {
  const auto retry = [&](const char* encoding) {
    AuditRequest next = request;
    next.encoding = encoding;
    return [this, next] { open(next); };
  };
  std::string names;
  for (const Path& path : request.paths | std::views::take(3))
    names.append(names.empty() ? "" : ", ").append(pathText(path.filename()));
  ask(session_, Message("queue.encodingTitle"),
      Message("queue.encodingQuestion", names, request.encoding.empty() ? "UTF-8" : request.encoding),
      {{"common.cancel"},
       {"queue.western", retry("CP1252")},
       {"queue.utf16", retry("UTF-16")},
       {"queue.shiftJis", retry("CP932")}});
}

void Moderation::close() {
  desk_.reset();
  query = {.column = query.column, .descending = query.descending};
  selected_.reset();
  selectedRow_.reset();
  shownRows_.reset();
  rows_.clear();
  evidence_.clear();
  tops_.clear();
  playerRuns_.clear();
  scatter_.clear();
}

void Moderation::update() {
  if (!desk_) return;
  followRows();
  Jobs& jobs = session_.jobs;
  const ReviewPtr review = desk_->review();
  tops_.follow(jobs, {dayInFocus(), review}, [review, day = dayInFocus()](Progress&) { return topTens(*review, day); });
  if (shownRows_) {
    scatter_.follow(jobs, shownRows_,
                    [review, rows = shownRows_](Progress&) { return boardChart(*review->audit, *rows); });
  }
  if (!selected_) return;
  evidence_.follow(jobs, *selected_,
                   [review, index = *selected_](Progress&) { return gatherEvidence(*review->audit, index); });
  playerRuns_.follow(jobs, selected()->name, [review, name = selected()->name](Progress&) {
    return name.empty() ? QueueRows() : historyOf(*review->audit, name);
  });
}

void Moderation::followRows() {
  const ReviewPtr review = desk_->review();
  rows_.follow(session_.jobs, {query, query.column == QueueColumn::Decision ? review : nullptr},
               [review, asked = query](Progress& progress) { return queueRows(*review, asked, progress); });
  if (std::exchange(shownRows_, rows_.value()) == rows_.value()) return;
  selectedRow_.reset();
  if (selected_) select(*selected_);
  if (!selectedRow_ && !rows().empty()) select(rows().front());
}

const QueueRows& Moderation::rows() const {
  static const QueueRows none;
  return shownRows_ ? *shownRows_ : none;
}

void Moderation::select(std::uint32_t entry) {
  const auto found = std::ranges::find(rows(), entry);
  selectedRow_ = found == rows().end() ? std::nullopt : std::optional<std::size_t>(found - rows().begin());
  if (std::exchange(selected_, entry) != entry) {
    note.clear();
    const std::vector<Finding>& findings = selected()->findings;
    if (tab < chartKindCount && !findings.empty())
      tab = static_cast<std::size_t>(chartFor(findings.front()).value_or(ChartKind::Claim));
  }
  history_ = desk_->history(*selected());
  session_.redraw();
}

void Moderation::step(int count) {
  if (rows().empty()) return;
  const auto row = selectedRow_ ? static_cast<std::ptrdiff_t>(*selectedRow_) + count : 0;
  select(rows()[std::clamp<std::ptrdiff_t>(row, 0, std::ssize(rows()) - 1)]);
}

const Evidence* Moderation::evidence() const {
  const auto& evidence = evidence_.value();
  return evidence && evidence->entry.index == selected_ ? evidence.get() : nullptr;
}

Seed Moderation::dayInFocus() const {
  if (query.day) return *query.day;
  if (selected_ && dayOf(selected()->seed)) return selected()->seed;
  return days_.empty() ? 0 : days_.front().first;
}

void Moderation::decide(Decision decision) {
  desk_->decide({&*selected_, 1}, decision, note);
  session_.status = Message("queue.decided", selected()->label(), decisionTitle(decision));
  note.clear();
  select(*selected_);
  if (selectedRow_ && decision != Decision::Undecided) step(1);
}

void Moderation::removeRejected() {
  const QueueRows rejected = provenFalse(*desk_->review(), rows());
  if (rejected.empty()) {
    session_.status = Message("queue.noneRejected");
    return;
  }
  const auto remove = [this, desk = desk_, rejected] {
    desk->decide(rejected, Decision::Remove, tr("queue.rejectedNote"));
    session_.status = Message("queue.removedMany", rejected.size());
    if (selected_) select(*selected_);
  };
  const AuditSummary& summary = audit().summary;
  Message question(summary.rulesProbablyWrong() ? "queue.removeDoubtful" : "queue.removeQuestion", rejected.size());
  if (const auto vouched = summary.games.vouched(); !vouched.empty())
    question = Message("queue.removeOnWord", question, gameTitle(*vouched.back()));
  ask(session_, Message("queue.removeRejected"), question, {{"common.cancel"}, {"queue.removeThem", remove}});
}

void Moderation::undo() {
  select(desk_->undo());
  session_.status = Message("queue.undone");
}

void Moderation::replay(std::optional<std::size_t> frame) const {
  const AuditEntry& entry = *selected();
  const auto placed =
      std::ranges::find_if(entry.findings, [](const Finding& finding) { return finding.frame.has_value(); });
  RunToShow request{.run = audit().load(entry), .findings = entry.findings, .frame = frame};
  if (!frame && placed != entry.findings.end()) request.frame = placed->frame;
  request.course = judgeRun(request.run, audit().summary.games).course;
  if (entry.original) request.ghosts.push_back(audit().load(audit().entries[*entry.original]));
  session_.routes.showRun(request);
}

}  // namespace courselab::gui
