#include "core/audit/evidence/charts.hpp"

#include <cmath>
#include <numbers>

#include "core/audit/hurdles.hpp"

namespace courselab {
namespace {

constexpr std::size_t curvePoints = 400;

/// From zero to a little past the value, whatever a forged run claims.
Range axisTo(double value) {
  return {0, 1.06 * std::clamp(value, 1.0, 1e12)};
}

ChartSeries levelLine(Message label, ChartRole role, Range across, double y) {
  return {std::move(label), ChartMark::Line, role, {{across.low, y}, {across.high, y}}};
}

std::uint32_t frameAt(const Playback& playback, double x) {
  // A press's place is rounded to a float.
  return static_cast<std::uint32_t>(std::min(playback.positionAtDistance(x - 0.005), playback.end() - 1));
}

/// Each press as a time from the middle of its window.
std::vector<ChartPoint> pressesInWindows(const Run& run, const Judgement& judgement, std::span<const Hurdle> hurdles,
                                         std::vector<ChartPoint>* windows) {
  std::vector<Press> presses;
  presses.reserve(judgement.takeOffs.size());
  for (const TakeOff& takeOff : judgement.takeOffs) {
    presses.emplace_back(takeOff.x, 1000 / judgement.game->speed().at(takeOff.x), takeOff.fromGround);
  }
  std::vector<ChartPoint> points;
  for (const auto& [press, hurdle] : aimedPresses(presses, hurdles)) {
    const double halfMs = (hurdle->closes - hurdle->opens) / 2 * press.msPerMetre();
    if (halfMs <= 0) continue;
    const auto index = std::ranges::lower_bound(presses, press.x(), {}, &Press::x) - presses.begin();
    points.push_back({hurdle->edge, press.msAfter(hurdle->opens) - halfMs, 0, run.recording.presses[index]});
    if (windows != nullptr) windows->push_back({hurdle->edge, halfMs, -halfMs});
  }
  return points;
}

/// Distance against time, where it is within the chart.
ChartSeries limitLine(const Chart& chart, Message label, ChartRole role,
                      const std::function<double(double)>& distanceAt) {
  ChartSeries line{std::move(label), ChartMark::Line, role};
  for (std::size_t step = 0; step <= curvePoints; ++step) {
    const double time = chart.x.lerp(static_cast<double>(step) / curvePoints);
    if (const double distance = distanceAt(time); distance >= chart.y.low && distance <= chart.y.high)
      line.points.push_back({time, distance});
  }
  return line;
}

bool hasCurve(const Game* game) {
  return game != nullptr && !game->hasOwnStep();
}

void addSpeedLimits(Chart& chart, const Game* game, const Limits& limits) {
  chart.series.push_back(limitLine(chart, Message("chart.serverLimit"), ChartRole::Limit,
                                   [&](double time) { return std::min(time * limits.maxSpeed, limits.maxDistance); }));
  if (hasCurve(game)) {
    chart.series.push_back(limitLine(chart, Message("chart.curveLimit"), ChartRole::Context, [&](double time) {
      return std::min(game->arrivalTimes().farthest(time), limits.maxDistance);
    }));
  }
  std::erase_if(chart.series, [](const ChartSeries& series) { return series.points.empty(); });
}

/// Close enough for the gap between two values to be seen.
Range axisAround(double a, double b, double leastMargin) {
  const auto [low, high] = std::minmax({std::min(a, 1e12), b});
  const double margin = std::max(high - low, leastMargin);
  return {std::max(low - margin, 0.0), high + margin};
}

}  // namespace

Chart boardChart(const Audit& audit, std::span<const std::uint32_t> entries) {
  const AuditSummary& summary = audit.summary;
  const Limits& limits = summary.games.widestLimits();
  // A wild claim stands at the edge, so that it does not squeeze all others into a corner.
  const ChartPoint most{2.5 * limits.maxDistance / limits.maxSpeed, 1.25 * limits.maxDistance};
  const auto pointOf = [&](std::uint32_t index) {
    return ChartPoint{std::min(audit.entries[index].elapsed, most.x), std::min(audit.entries[index].distance, most.y),
                      0, index};
  };
  ChartPoint corner;
  for (const std::uint32_t index : entries)
    corner = {std::max(corner.x, pointOf(index).x), std::max(corner.y, pointOf(index).y)};
  Chart chart{Message("chart.board"),    Message("chart.boardCaption"),
              Message("chart.timeAxis"), Message("chart.distanceAxis"),
              axisTo(corner.x),          axisTo(corner.y)};
  if (!hasCurve(summary.lastGame.get())) chart.caption = Message("chart.limitCaption");
  addSpeedLimits(chart, summary.lastGame.get(), limits);

  constexpr std::size_t cells = 120;
  std::array<ChartSeries, 2> groups = {
      {{Message("chart.unflagged")}, {Message("chart.flagged"), ChartMark::Crosses, ChartRole::Alert}}};
  std::vector<bool> taken(2 * cells * cells);
  for (const std::uint32_t index : entries) {
    const AuditEntry& entry = audit.entries[index];
    if (entry.key.empty()) continue;
    const ChartPoint point = pointOf(index);
    const std::size_t group = entry.verdict() < Verdict::Unverified ? 1 : 0;
    const auto column = static_cast<std::size_t>(point.x / chart.x.high * cells);
    const auto row = static_cast<std::size_t>(point.y / chart.y.high * cells);
    auto cell = taken[(((group * cells) + column) * cells) + row];
    if (!cell || entries.size() < 2000) groups[group].points.push_back(point);
    cell = true;
  }
  chart.series.insert(chart.series.end(), groups.begin(), groups.end());
  return chart;
}

Chart claimChart(const Evidence& evidence, const Limits& limits, const Playback* playback) {
  const Run& run = evidence.run;
  const Outcome outcome = evidence.judgement.outcome.value_or(Outcome());
  Chart chart{Message("chart.claim"),        Message("chart.claimCaption"), Message("chart.timeAxis"),
              Message("chart.distanceAxis"), axisTo(1.2 * run.elapsed),     axisTo(1.2 * run.distance)};
  if (playback != nullptr) {
    chart.x = axisAround(run.elapsed, outcome.gameSeconds, 8);
    chart.y = axisAround(run.distance, outcome.distance, 100);
  }
  const bool timed = playback != nullptr && run.serverSeconds;
  if (timed) {
    const Range clock = axisAround(*run.serverSeconds, outcome.gameSeconds, 8);
    chart.x = {std::min(chart.x.low, clock.low), std::max(chart.x.high, clock.high)};
  }
  const Game* game = evidence.judgement.game.get();
  if (!hasCurve(game)) chart.caption = Message("chart.limitCaption");
  addSpeedLimits(chart, game, limits);
  if (timed) {
    chart.series.push_back({Message("evidence.serverClock"),
                            ChartMark::Crosses,
                            ChartRole::Limit,
                            {{*run.serverSeconds, outcome.distance}}});
  }
  if (playback != nullptr) {
    const auto last = static_cast<std::uint32_t>(playback->end() - 1);
    chart.series.push_back({Message("chart.replayEnd"),
                            ChartMark::Dots,
                            ChartRole::Subject,
                            {{outcome.gameSeconds, outcome.distance, 0, last}}});
  }
  chart.series.push_back(
      {Message("chart.claimed"), ChartMark::Crosses, ChartRole::Alert, {{run.elapsed, run.distance}}});
  return chart;
}

Chart frameLengthChart(const Playback& playback) {
  constexpr double barCount = 70;
  const double capMs = playback.course()->rules().physics.dtCap * 1000;
  const double barMs = std::ceil(std::min(1.4 * std::max(capMs, playback.usualMs()), 1e6) / barCount);
  ChartSeries under{Message("chart.underCap"), ChartMark::Bars, ChartRole::Subject};
  ChartSeries capped{Message("chart.atCap"), ChartMark::Bars, ChartRole::Alert};
  std::map<double, ChartPoint> bars;
  for (std::uint32_t frame = 0; frame < playback.end(); ++frame) {
    const double ms = std::min(std::round(playback.recording().frames[frame] / barMs), barCount) * barMs;
    bars.try_emplace(ms, ChartPoint{.x = ms, .source = frame}).first->second.y +=
        100 / static_cast<double>(playback.end());
  }
  for (const auto& [ms, bar] : bars) (ms >= capMs ? capped : under).points.push_back(bar);
  return {Message("chart.frameLengths"),
          Message("chart.frameLengthsCaption", playback.usualMs(), capMs),
          Message("chart.frameAxis"),
          Message("chart.shareAxis"),
          {-barMs, (barCount + 1) * barMs},
          axisTo(100),
          0.9 * barMs,
          {under, capped}};
}

std::optional<Chart> oddFrameChart(const Playback& playback) {
  constexpr std::size_t mostPoints = 1500;
  const std::vector<std::uint32_t>& odd = playback.oddFrames();
  if (odd.empty()) return std::nullopt;
  const double capMs = playback.course()->rules().physics.dtCap * 1000;
  Chart chart{Message("chart.oddFrames"),          Message("chart.oddFramesCaption", odd.size(), playback.end()),
              Message("chart.distanceAxis"),       Message("chart.frameAxis"),
              axisTo(playback.outcome().distance), axisTo(3 * std::max(capMs, playback.usualMs()))};
  ChartSeries dots{Message("chart.oddFrame")};
  // Of each group the longest is shown.
  const std::size_t group = (odd.size() / mostPoints) + 1;
  const auto lengthOf = [&](std::uint32_t frame) { return playback.recording().frames[frame]; };
  for (std::size_t first = 0; first < odd.size(); first += group) {
    const std::uint32_t frame =
        std::ranges::max(std::span(odd).subspan(first, std::min(group, odd.size() - first)), {}, lengthOf);
    dots.points.push_back({playback.runnerAt(frame).x, std::min(lengthOf(frame), chart.y.high / 1.03), 0, frame});
  }
  chart.series = {levelLine(Message("chart.cap"), ChartRole::Limit, chart.x, capMs), dots};
  return chart;
}

std::optional<Chart> windowChart(const Evidence& evidence) {
  const Judgement& judgement = evidence.judgement;
  const std::vector<Hurdle> hurdles = solvedHurdlesOf(*judgement.course, judgement.outcome->distance);
  ChartSeries windows{Message("chart.window"), ChartMark::Spans, ChartRole::Context};
  const ChartSeries presses{Message("chart.press"), ChartMark::Dots, ChartRole::Subject,
                            pressesInWindows(evidence.run, judgement, hurdles, &windows.points)};
  if (presses.points.empty()) return std::nullopt;
  const double reach = 1.06 * std::ranges::max(windows.points, {}, &ChartPoint::y).y;
  Chart chart{Message("chart.windows"),
              Message("chart.windowsCaption"),
              Message("chart.distanceAxis"),
              Message("chart.windowAxis"),
              axisTo(judgement.outcome->distance),
              {-reach, reach},
              judgement.outcome->distance / static_cast<double>(hurdles.size()) / 4,
              {windows}};
  if (evidence.original) {
    auto points =
        pressesInWindows(*evidence.original, judgeRunUnder(*evidence.original, judgement.course), hurdles, nullptr);
    std::erase_if(points, [&](const ChartPoint& point) { return point.x > chart.x.high; });
    for (ChartPoint& point : points) point.source.reset();
    chart.caption = Message("chart.copyCaption");
    chart.series.push_back({Message("chart.originalPress"), ChartMark::Crosses, ChartRole::Alert, std::move(points)});
  }
  chart.series.push_back(presses);
  return chart;
}

std::optional<Chart> offsetChart(const AuditEntry& entry, const Playback& playback) {
  if (entry.offsets.empty()) return std::nullopt;
  constexpr double reach = 70;
  // What even a perfect player cannot avoid: the rounding to frames, and the error of the reference.
  double variance = playback.usualMs() * playback.usualMs() / 12;
  for (const PressOffset& offset : entry.offsets)
    variance += offset.errorMs * offset.errorMs / static_cast<double>(entry.offsets.size());
  // Two deviations hold nineteen presses in twenty.
  const double machineMs = 2 * std::sqrt(variance);
  const double handMs = std::hypot(2 * handScatterMs * (entry.original ? std::numbers::sqrt2 : 1), machineMs);
  Chart chart{Message("chart.offsets"),
              Message("chart.offsetsCaption", handMs, machineMs),
              Message("chart.distanceAxis"),
              Message("chart.offsetAxis"),
              axisTo(playback.outcome().distance),
              {-1.05 * reach, 1.05 * reach}};
  chart.barWidth = chart.x.high;
  ChartSeries dots{Message("chart.press")};
  for (const PressOffset& offset : entry.offsets) {
    dots.points.push_back({offset.x, std::clamp<double>(offset.ms, -reach, reach), 0, frameAt(playback, offset.x)});
  }
  chart.series = {
      {Message("chart.hand"), ChartMark::Spans, ChartRole::Context, {{chart.x.high / 2, handMs, -handMs}}},
      {Message("chart.machine"), ChartMark::Spans, ChartRole::Limit, {{chart.x.high / 2, machineMs, -machineMs}}},
      dots};
  return chart;
}

}  // namespace courselab
