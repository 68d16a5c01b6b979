#pragma once

#include <array>

#include "core/trace/outline.hpp"

namespace courselab {

enum class Cause {
  WrongDay,
  MissingXor,
  NotReseeded,
  WrongGenerator,
  Unseeded,
  SkippedDraw,
  ExtraDraw,
  ReorderedDraws,
  SameDrawsDifferentCourse,
  StateDiverged,
  Unknown
};

constexpr std::string_view causeCode(Cause cause) {
  return std::array<std::string_view, 11>{"wrong-day",       "missing-xor",     "not-reseeded",
                                          "wrong-generator", "unseeded",        "skipped-draw",
                                          "extra-draw",      "reordered-draws", "same-draws-different-course",
                                          "state-diverged",  "unknown"}[static_cast<std::size_t>(cause)];
}

Message causeTitle(Cause cause);

struct Diagnosis {
  Cause cause = Cause::Unknown;
  /// What happened, in a sentence.
  Message what;
  Message fix;
};

/// One number on both sides.
struct NumberPair {
  std::string name;
  double a = 0;
  double b = 0;

  /// How many doubles apart they are, or nothing if one is NaN.
  std::optional<std::uint64_t> ulps() const;
  bool same() const { return a == b || (a != a && b != b); }
  /// So near that only rounding can have parted them.
  bool differsByRounding() const;
};

/// "0x3FF0000000000000"
std::string bitsText(double number);

enum class Side { A, B };

/// A place where trace A and its reference B part.
struct Difference : Diagnosis {
  /// The side that the evidence points to.
  Side blamed = Side::A;
  std::size_t attempt = 0;
  std::optional<std::size_t> segment;
  /// Counted from the attempt's start.
  std::optional<std::size_t> draw;
  std::optional<std::size_t> frame;
  EventIndex eventA = noEvent;
  EventIndex eventB = noEvent;
  std::vector<NumberPair> numbers;

  /// "attempt 1, segment 6, draw 44"
  Message place() const;
  void explain(Diagnosis diagnosis) { Diagnosis::operator=(std::move(diagnosis)); }
  /// The same difference with A and B changing places.
  Difference mirrored() &&;
};

inline constexpr std::size_t maxDifferences = 1000;

}  // namespace courselab
