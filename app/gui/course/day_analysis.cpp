#include "app/gui/course/day_analysis.hpp"

#include <expected>

#include "core/text/error.hpp"

namespace courselab::gui {

template <class Result>
void DayAnalysis::refresh(JobPtr& job, std::function<Result()> work, std::optional<Result>& result) {
  using Answer = std::expected<Result, Message>;
  job = session_.jobs.start(
      {},
      [work = std::move(work)](Progress&) -> Answer {
        try {
          return work();
        } catch (const Error& error) {
          return std::unexpected(error.message());
        }
      },
      [this, &result](Answer answer) {
        problem_ = answer.error_or(Message());
        result = answer ? std::optional(*std::move(answer)) : std::nullopt;
      });
}

void DayAnalysis::update() {
  const CoursePtr course = session_.course();
  const auto idle = [](const JobPtr& job) { return !job || !job->running(); };
  if (idle(solving_) && std::exchange(askedToSolve_, {course, hz}) != askedToSolve_) {
    const auto solve = [course, rate = hz] {
      Solved answer{course, solveDay(*course, rate)};
      answer.difficulty = difficultyCurve(answer.solution, course->length());
      answer.path = pictureTrack(*course, answer.solution.line, {});
      return answer;
    };
    refresh<Solved>(solving_, solve, solved_);
  }
  if (idle(solving_) && idle(comparing_) && problem_.empty() && std::exchange(askedToCompare_, course) != course) {
    refresh<std::pair<Seed, RateComparison>>(
        comparing_, [course] { return std::pair(course->seed, compareRates(*course)); }, rates_);
  }
}

const DayAnalysis::Solved* DayAnalysis::solved() const {
  return solved_ && solved_->course->seed == session_.seed() ? &*solved_ : nullptr;
}

const RateComparison* DayAnalysis::rates() const {
  return solved() != nullptr && rates_ && rates_->first == session_.seed() ? &rates_->second : nullptr;
}

Tone windowTone(const Passage& passage) {
  if (!passage.needsPress) return Tone::Plain;
  return passage.window.ms < 40 ? Tone::Bad : passage.window.ms < 100 ? Tone::Warning : Tone::Good;
}

Message describePassage(const Passage& passage) {
  if (!passage.needsPress) return Message("passage.free");
  return Message(passage.needsAirJump() ? "passage.airJump" : "passage.oneJump", passage.window.ms);
}

}  // namespace courselab::gui
