#include "app/gui/calendar/calendar.hpp"

#include <cmath>

#include "app/gui/replay/run_to_show.hpp"
#include "app/gui/shell/day_bar.hpp"
#include "app/gui/view/rates_text.hpp"
#include "app/gui/widgets/text.hpp"
#include "core/audit/line_run.hpp"
#include "core/solve/fix.hpp"
#include "core/solve/obstacle_feature.hpp"
#include "core/text/error.hpp"

namespace courselab::gui {
namespace {

constexpr double runUpSeconds = 3;

std::chrono::year_month monthOfDay(Day day) {
  const std::chrono::year_month_day date(day);
  return date.year() / date.month();
}

/// The rate that shows a day at its worst.
double worstRate(const DaySummary& day) {
  for (std::size_t rate = 0; rate < day.reachByRate.size(); ++rate) {
    if (&day.reachByRate[rate] == &day.worstReach()) return comparedRates[rate];
  }
  return calendarScan.hz;
}

}  // namespace

std::span<const MeasureInfo> measureTable() {
  static constexpr auto table = std::to_array<MeasureInfo>({
      {DayMeasure::Difficulty, "calendar.difficulty", "calendar.figure", "calendar.difficultyHelp"},
      {DayMeasure::Tightest, "calendar.tightest", "calendar.ms", "calendar.tightestHelp"},
      {DayMeasure::WidestHole, "calendar.widestHole", "calendar.metres", "calendar.widestHoleHelp"},
      {DayMeasure::Opening, "calendar.opening", "calendar.figure", "calendar.openingHelp"},
  });
  return table;
}

const MeasureInfo& measureInfo(DayMeasure measure) {
  return measureTable()[static_cast<std::size_t>(measure)];
}

std::string measureText(const DaySummary& day, DayMeasure measure) {
  const std::optional<double> value = measureOf(day, measure);
  return value ? tr(measureInfo(measure).valueKey, *value) : "–";
}

std::string wholeMetres(double metres) {
  return fmt::format("{:.0f} m", std::floor(metres));
}

std::string blockedRates(const DaySummary& day) {
  std::vector<double> rates;
  for (std::size_t rate = 0; rate < day.reachByRate.size(); ++rate) {
    if (!day.reachByRate[rate].finishable) rates.push_back(comparedRates[rate]);
  }
  return ratesText(rates);
}

Calendar::Calendar(Session& shared)
    : session(shared), scan(shared), month_(monthOfDay(*dayOf(shared.editor.rules().seed.today()))) {}

Message Calendar::title() const {
  return wholeYear ? Message("calendar.yearTitle", static_cast<int>(month_.year())) : monthTitle(month_);
}

void Calendar::turn(int pages) {
  const auto turned = month_ + std::chrono::months(wholeYear ? 12 * pages : pages);
  if (dayOf(seedOf(turned / 1))) month_ = turned;
}

void Calendar::showMonth(std::chrono::year_month month) {
  month_ = month;
  wholeYear = false;
}

std::vector<Seed> Calendar::period() const {
  const Day first = (wholeYear ? month_.year() / 1 : month_) / 1;
  const Day last = (wholeYear ? month_.year() / 12 : month_) / std::chrono::last;
  return daysFrom(seedOf(first), static_cast<int>((last - first).count()) + 1);
}

void Calendar::update() {
  if (std::exchange(followed_, session.seed()) != session.seed()) {
    if (const auto day = dayOf(session.seed())) month_ = monthOfDay(*day);
  }
  scan.follow(period());
}

std::vector<Seed> Calendar::blockedDays() const {
  std::vector<Seed> blocked;
  for (const DaySummary* day : listDays(scan.days(), {.blockedOnly = true}, {})) blocked.push_back(day->seed);
  return blocked;
}

bool Calendar::canRepair() const {
  const bool busy = repairing_ && repairing_->running();
  return !busy && scan.complete() && !session.editor.game()->code() &&
         std::ranges::any_of(scan.days(), &DaySummary::blocked);
}

void Calendar::repair() {
  const GamePtr game = session.editor.game();
  const auto take = [this, game](const std::vector<Repair>& repairs) {
    if (game != session.editor.game()) throw Error("calendar.repairOutdated");
    const auto repaired = std::ranges::count(repairs, true, &Repair::passable);
    std::size_t changes = 0;
    for (const Repair& each : repairs) changes += each.changes.size();
    if (repaired > 0)
      session.editor.apply(Message("calendar.repairStep", repaired), withRepairs(game->rules(), repairs));
    const auto left = std::ssize(repairs) - repaired;
    session.notice = left == 0 ? Notice{Tone::Good, Message("calendar.repaired", repaired, changes)}
                               : Notice{Tone::Warning, Message("calendar.partlyRepaired", repaired, left)};
  };
  repairing_ = session.jobs.start(
      Message("calendar.repairing"),
      [game, days = blockedDays()](Progress& progress) { return repairDays(game, days, progress); }, take);
}

void Calendar::select(Seed day) {
  session.later([this, day] { session.showDay(day); });
}

void Calendar::watch(const DaySummary& day) {
  if (watching_) watching_->progress.cancel();
  const double spot = troubleSpot(day, filter.measure).value_or(Obstacle()).x0;
  const auto work = [game = session.editor.game(), seed = day.seed, hz = worstRate(day), spot,
                     words = language()](Progress&) {
    const CoursePtr course = makeCourse(game, seed);
    const Pace pace(*game, hz);
    const Tick arrival = pace.firstTick([spot](double x) { return x >= spot; });
    return RunToShow{.run = runOfLine(*course, solveDay(*course, pace), Message("picture.bestLine", hz).text(words)),
                     .course = course,
                     .frame = static_cast<std::size_t>(std::max(0.0, arrival - (runUpSeconds * hz))),
                     .play = true};
  };
  watching_ = session.jobs.start({}, work, [this, spot](const RunToShow& run) {
    session.view.showAround(spot);
    session.routes.showRun(run);
  });
}

void Calendar::edit(const DaySummary& day) {
  session.later([this, seed = day.seed, spot = troubleSpot(day, filter.measure)] {
    session.showDay(seed);
    session.workspace = WorkspaceId::Course;
    if (!spot) return;
    session.view.showAround(spot->x0);
    session.selection = featureOfObstacle(*session.course(), *spot);
  });
}

}  // namespace courselab::gui
