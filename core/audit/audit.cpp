#include "core/audit/audit.hpp"

#include <tbb/parallel_for.h>
#include <tbb/parallel_for_each.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <deque>
#include <map>

#include "core/audit/day_audit.hpp"
#include "core/audit/run_sources.hpp"
#include "core/script/script.hpp"

namespace courselab {
namespace {

struct JudgedRun {
  /// Its profile is empty when it need not wait.
  TimedRun timed;
  GamePtr game;
  bool misfitsRules = false;
  bool namesNoRules = false;
  std::string description;
};

/// One batch on its way through the pipeline.
struct Work {
  SourcedBatch input;
  std::vector<JudgedRun> judged;
};

class Auditor {
 public:
  Auditor(const AuditInput& input, const AuditSink& sink, Progress& progress)
      : games_(input.games), sink_(sink), progress_(progress), sources_(input, games_, progress) {}

  AuditSummary run() {
    judgeAlone();
    summary_.sources = sources_.sources();
    summary_.games = games_;
    tbb::parallel_for_each(days_, [&](const auto& day) {
      const auto& [game, runs] = day.second;
      auditDay(runs, *games_.course(game, day.first.first), progress_);
    });
    tbb::parallel_for(std::size_t{0}, waiting_.size(), [&](std::size_t index) {
      JudgedRun& run = waiting_[index];
      run.timed.profile = {};
      run.description = describe(run.timed.entry);
    });
    for (JudgedRun& run : waiting_) deliver(std::move(run.timed.entry), run.description);
    return std::move(summary_);
  }

 private:
  void judgeAlone() {
    // Batches leave the pipeline in order, so the oldest place is always free.
    std::vector<Work> ring(static_cast<std::size_t>(tbb::this_task_arena::max_concurrency()) * 2);
    std::size_t started = 0;
    const auto read = [&](tbb::flow_control& control) {
      Work& work = ring[started++ % ring.size()];
      if (!sources_.next(work.input)) control.stop();
      return &work;
    };
    const auto judge = [&](Work* work) {
      judgeBatch(*work);
      return work;
    };
    const auto gather = [&](Work* work) {
      for (JudgedRun& judged : work->judged) collect(judged);
    };
    tbb::parallel_pipeline(ring.size(), tbb::make_filter<void, Work*>(tbb::filter_mode::serial_in_order, read) &
                                            tbb::make_filter<Work*, Work*>(tbb::filter_mode::parallel, judge) &
                                            tbb::make_filter<Work*, void>(tbb::filter_mode::serial_in_order, gather));
  }

  void judgeBatch(Work& work) const {
    thread_local RunRecord record;
    const auto& [batch, source] = work.input;
    work.judged.clear();
    record.run.recording.frames.reserve(1 << 19);
    for (const RecordPlace& place : batch.places) {
      record.place = place;
      if (!readRecord(record, batch.textOf(place), sources_.sources()[source].table.get(), games_)) continue;
      JudgedRun& judged = work.judged.emplace_back();
      AuditEntry& entry = judged.timed.entry;
      entry = {.source = source,
               .place = record.place,
               .id = record.run.id,
               .name = record.run.name,
               .idIsNumber = record.run.idIsNumber};
      if (record.problem.empty()) {
        judgeOne(record.run, judged);
      } else {
        const bool severalFiles = sources_.sources().size() > 1;
        const Message placed("error.at", pathText(sources_.sources()[source].path), record.problem);
        entry.findings.push_back({FindingCode::Malformed, severalFiles ? placed : record.problem});
      }
      if (judged.timed.profile.presses.empty()) judged.description = describe(entry);
    }
  }

  void judgeOne(const Run& run, JudgedRun& judged) const {
    Judgement judgement = judgeRun(run, games_);
    if (auto profile = profileOf(run, judgement)) judged.timed.profile = std::move(*profile);
    judged.timed.submittedPrecision = run.submittedPrecision;
    judged.timed.onWord = judgement.onWord;
    judged.misfitsRules = run.hasRecording() ? judgement.replayFails() : judgement.beatsLimits();
    judged.namesNoRules = run.rules.empty();
    judged.game = std::move(judgement.game);

    AuditEntry& entry = judged.timed.entry;
    entry.seed = run.seed;
    entry.key = runKey(run);
    entry.distance = run.distance;
    entry.elapsed = run.elapsed;
    entry.submittedAt = run.submittedAt;
    if (judgement.outcome) entry.replayed = judgement.outcome->distance;
    entry.findings = std::move(judgement.findings);
  }

  void collect(JudgedRun& judged) {
    AuditEntry& entry = judged.timed.entry;
    entry.index = summary_.runs++;
    if (judged.timed.onWord) {
      WordTally& tally = entry.replayed ? summary_.recordingsOnWord : summary_.scoresOnWord;
      ++tally.judged;
      tally.failed += judged.misfitsRules ? 1 : 0;
    }
    summary_.unnamedRules += judged.namesNoRules && !judged.game ? 1 : 0;
    if (judged.game) {
      if (summary_.lastGame != judged.game) summary_.lastGame = judged.game;
      summary_.usedStandIn |= judged.game->isStandIn() || borrowsStandInPhysics(*judged.game);
      summary_.usedOwnPhysics |= judged.game->hasOwnStep();
    }
    if (judged.timed.profile.presses.empty()) return deliver(std::move(entry), judged.description);
    DayRuns& day = days_[{entry.seed, judged.game->id(entry.seed)}];
    day.game = judged.game;
    day.runs.push_back(&waiting_.emplace_back(std::move(judged)).timed);
  }

  std::string describe(const AuditEntry& entry) const { return sink_.describe ? sink_.describe(entry) : std::string(); }

  void deliver(AuditEntry&& entry, std::string_view description) {
    ++summary_.verdicts[static_cast<std::size_t>(entry.verdict())];
    for (const Finding& finding : entry.findings) ++summary_.findings[static_cast<std::size_t>(finding.code)];
    sink_.take(std::move(entry), description);
  }

  struct DayRuns {
    GamePtr game;
    std::vector<TimedRun*> runs;
  };

  KnownGames games_;
  const AuditSink& sink_;
  Progress& progress_;
  RunSources sources_;
  AuditSummary summary_;
  std::deque<JudgedRun> waiting_;
  std::map<std::pair<Seed, std::string>, DayRuns> days_;
};

}  // namespace

AuditSummary auditRuns(const AuditInput& input, const AuditSink& sink, Progress& progress) {
  return Auditor(input, sink, progress).run();
}

Audit auditAll(const AuditInput& input, Progress& progress) {
  Audit audit;
  const auto keep = [&](AuditEntry&& entry, std::string_view) {
    if (entry.index >= audit.entries.size()) audit.entries.resize(entry.index + 1);
    audit.entries[entry.index] = std::move(entry);
  };
  audit.summary = auditRuns(input, {.take = keep}, progress);
  return audit;
}

Run Audit::load(const AuditEntry& entry) const {
  const AuditSource& source = summary.sources[entry.source];
  try {
    RunRecord record{.place = entry.place};
    const bool read = readRecord(record, recordText(source, entry.place), source.table.get(), summary.games);
    if (entry.key.empty()) throw Error(entry.findings.front().message);
    if (!read || !record.problem.empty() || runKey(record.run) != entry.key) throw Error("audit.sourceChanged");
    return std::move(record.run);
  } catch (const Error& error) {
    throw error.at(pathText(source.path));
  }
}

}  // namespace courselab
