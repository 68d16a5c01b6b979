#pragma once

#include "core/course/course.hpp"
#include "core/sim/recording.hpp"
#include "core/text/file.hpp"
#include "core/text/json.hpp"

namespace courselab {

inline constexpr std::string_view trackFormat = "courselab-track/1";
inline constexpr double trackStepMs = 50;
inline constexpr std::uintmax_t maxTrackBytes = 32 << 20;

struct TrackPoint {
  double x = 0;
  double y = 0;
  bool operator==(const TrackPoint&) const = default;
};

/// A run as a race sends it: distance and height only, so no presses can be copied from it exactly.
struct Track {
  std::optional<Seed> seed;
  std::string name;
  /// In order of distance. The last is where the run ended.
  std::vector<TrackPoint> points;

  /// Nothing past the end.
  std::optional<double> heightAt(double x) const;
};

/// A point every `trackStepMs` of game time, to the centimetre.
Track trackOf(const Course& course, const Recording& recording, std::string name = {});

Json trackToJson(const Track& track);
Track loadTrack(const Path& path);

/// The boxes, as indexes, that the track passes through: a sign that its device made other terrain.
/// The box that it ends against does not count.
std::vector<std::size_t> boxesPassedThrough(const Course& course, const Track& track);

}  // namespace courselab
