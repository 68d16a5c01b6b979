#include "core/sim/track.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/random/dates.hpp"
#include "core/sim/replay.hpp"
#include "core/text/error.hpp"
#include "core/text/scanner.hpp"

namespace courselab {
namespace {

TrackPoint toCentimetres(double x, double y) {
  return {std::round(x * 100) / 100, (std::round(y * 100) / 100) + 0.0};
}

TrackPoint readTrackPoint(const Json& point) {
  const auto coordinate = [&](std::size_t index, const char* brief, const char* full) -> double {
    const Json none;
    const Json& value = point.is_array() && point.size() == 2 ? point[index]
                        : point.contains(brief)               ? point[brief]
                        : point.contains(full)                ? point[full]
                                                              : none;
    if (!value.is_number() || std::abs(value.get<double>()) > 1e9)
      throw Error("track.badPoint", excerpt(jsonText(point)));
    return value;
  };
  return {coordinate(0, "x", "distance"), coordinate(1, "y", "height")};
}

Track readTrack(const Json& document) {
  Track track;
  if (document.contains("format") && document["format"] != trackFormat) throw Error("track.notTrack", trackFormat);
  if (document.contains("name") && document["name"].is_string()) track.name = document["name"];
  if (document.contains("seed")) {
    const Json& seed = document["seed"];
    track.seed = parseSeed(seed.is_string() ? seed.get<std::string>() : jsonText(seed), {});
  }
  const Json& points = document.contains("points") ? document["points"] : document;
  if (!points.is_array() || points.empty()) throw Error("track.notTrack", trackFormat);
  for (const Json& point : points) {
    try {
      const TrackPoint next = readTrackPoint(point);
      if (!track.points.empty() && next.x < track.points.back().x) throw Error("track.backwards", next.x);
      track.points.push_back(next);
    } catch (const Error& error) {
      throw error.at(fmt::format("points[{}]", track.points.size()));
    }
  }
  return track;
}

}  // namespace

std::optional<double> Track::heightAt(double x) const {
  const auto next = std::ranges::lower_bound(points, x, {}, &TrackPoint::x);
  if (next == points.end()) return std::nullopt;
  if (next == points.begin()) return next->y;
  return std::lerp(next[-1].y, next->y, (x - next[-1].x) / (next->x - next[-1].x));
}

Track trackOf(const Course& course, const Recording& recording, std::string name) {
  Track track{course.seed, std::move(name), {{0, 0}}};
  Runner before;
  double startMs = 0;
  const Outcome outcome = replay(course, recording, [&](std::size_t frame, const Runner& after, bool) {
    const double ms = 1000 * frameSeconds(recording.frames[frame], course.rules().physics);
    const auto dueMs = [&] { return static_cast<double>(track.points.size()) * trackStepMs; };
    while (dueMs() < startMs + ms) {
      const double share = (dueMs() - startMs) / ms;
      track.points.push_back(toCentimetres(std::lerp(before.x, after.x, share), std::lerp(before.y, after.y, share)));
    }
    startMs += ms;
    before = after;
  });
  track.points.push_back(toCentimetres(outcome.runner.x, outcome.runner.y));
  return track;
}

Json trackToJson(const Track& track) {
  Json points = Json::array();
  for (const TrackPoint& point : track.points) points.push_back({point.x, point.y});
  Json document = {{"format", trackFormat}};
  if (track.seed) document["seed"] = *track.seed;
  document["name"] = track.name;
  document["stepMs"] = trackStepMs;
  document["points"] = std::move(points);
  return document;
}

Track loadTrack(const Path& path) {
  const std::string text = readFile(path, maxTrackBytes);
  try {
    return readTrack(parseJson(text));
  } catch (const Error& error) {
    throw error.at(pathText(path));
  }
}

std::vector<std::size_t> boxesPassedThrough(const Course& course, const Track& track) {
  std::vector<std::size_t> boxes;
  const auto& points = track.points;
  const Physics& physics = course.rules().physics;
  for (const std::uint32_t index : course.obstacles) {
    const Box& box = course.boxes[index];
    // A crash can end up to one frame's stride inside the box.
    const double stride = course.game->speed().at(std::clamp(box.x0, 0.0, course.length())) * physics.dtCap;
    if (points.empty() || points.back().x <= box.x0 + stride) break;
    const double below = box.top - (box.kind == BoxKind::Solid ? physics.stepUp : 0) - 0.02;
    // The path between two points is unknown, so both must be inside.
    auto point = std::ranges::upper_bound(points.begin() + 1, points.end(), box.x0, {}, &TrackPoint::x);
    for (; point != points.end() && point[-1].x < box.x1; ++point) {
      const bool sampledSparsely = point->x - point[-1].x > 2 * stride && (point[-1].x < box.x0 && point->x > box.x1);
      if (!sampledSparsely && std::max(point[-1].y, point->y) < below && std::min(point[-1].y, point->y) > box.bottom) {
        boxes.push_back(index);
        break;
      }
    }
  }
  return boxes;
}

}  // namespace courselab
