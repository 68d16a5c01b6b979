#pragma once

#include <optional>
#include <span>
#include <vector>

namespace courselab {

/// The scatter (SD) of a very good hand. Skilled tapping varies by 10 to 15 ms, and aiming by eye adds to that.
inline constexpr double handScatterMs = 11;

/// Fewer presses than this show too little to flag a run.
inline constexpr std::size_t minPresses = 25;

/// How much later a press was than some reference, once the run's usual lead or lag is taken out.
struct PressOffset {
  float x = 0;
  float ms = 0;
  /// How well the reference itself is known (SD).
  float errorMs = 0;
};

struct Steadiness {
  /// The scatter (SD) that fits best, with what the frames and the reference's error add taken out.
  double scatterMs = 0;
  /// The base-10 logarithm of how much likelier the offsets are from a machine than from any hand.
  double logOdds = 0;
  std::size_t presses = 0;
  /// The presses that are within half a frame, and a little more, of the reference.
  std::size_t close = 0;
};

/// The value that most of the values crowd around, within `reach` of it. It reorders them.
float centreOf(std::span<float> values, double reach);

/// How far from the reference a machine's press can be, given that it can only press on a frame.
double machineReach(double frameMs);

/// Subtracts the offsets' centre from each.
void centreOffsets(std::span<PressOffset> offsets, double frameMs);

/// Weighs a machine, whose scatter is under half of `handMs`, against hands with that scatter or more. Each press is
/// also rounded to a frame, and either player may do something else now and then.
/// Nothing unless most presses are close and the odds reach `minLogOdds`.
std::optional<Steadiness> weighSteadiness(std::span<const PressOffset> offsets, double frameMs, double handMs,
                                          double minLogOdds);

}  // namespace courselab
