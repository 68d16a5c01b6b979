#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <vector>

#include "core/rules/rules.hpp"

namespace courselab {

inline constexpr double bottomless = -std::numeric_limits<double>::infinity();

enum class BoxKind : std::uint8_t { Solid, Hazard, Decor };
enum class BoxRole : std::uint8_t { Runway, Ground, Wall, Scripted };

struct Box {
  double x0 = 0;
  double x1 = 0;
  double top = 0;
  double bottom = bottomless;
  /// The runway belongs to no segment.
  std::int32_t segment = -1;
  /// Into `Layout::names`, or −1.
  std::int32_t label = -1;
  BoxKind kind = BoxKind::Solid;
  BoxRole role = BoxRole::Scripted;

  bool operator==(const Box&) const = default;
};

struct Draw {
  /// As the generator gave it.
  double value = 0;
  /// What the course was made from: the value, or its patch.
  double applied = 0;
  /// −1 when a script drew it before its first segment.
  std::int32_t segment = -1;
  /// Into `Layout::names`, or −1.
  std::int32_t name = -1;
  /// The script's line that took it, or 0.
  std::int32_t line = 0;
  DrawRole role = DrawRole::Other;
  /// False when the table took it and the segment does not depend on it.
  bool used = true;
  bool patched = false;
};

struct Segment {
  std::uint32_t stage = 0;
  double start = 0;
  double end = 0;
  std::uint32_t firstDraw = 0;
  std::uint32_t drawCount = 0;
  std::uint32_t firstBox = 0;
  std::uint32_t boxCount = 0;
};

/// The terrain of one seed and the draws that made it, all in the order made.
struct Layout {
  /// The generator's state before the first draw.
  std::uint32_t start = 0;
  std::vector<Segment> segments;
  std::vector<Draw> draws;
  std::vector<Box> boxes;
  std::vector<std::string> names;

  std::span<const Draw> drawsOf(const Segment& segment) const {
    return std::span(draws).subspan(segment.firstDraw, segment.drawCount);
  }
  std::span<const Box> boxesOf(const Segment& segment) const {
    return std::span(boxes).subspan(segment.firstBox, segment.boxCount);
  }
  std::string_view nameAt(std::int32_t index) const {
    return index < 0 ? std::string_view() : names[static_cast<std::size_t>(index)];
  }
};

}  // namespace courselab
