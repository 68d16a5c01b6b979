#pragma once

#include <memory>

#include "core/trace/difference.hpp"

namespace courselab {

using TracePtr = std::shared_ptr<const Trace>;

struct DiffOptions {
  /// The day that the traces should be of, whatever their headers say.
  std::optional<Seed> seed;
  /// Takes calls of `Math.random` to be scenery's, and no difference in themselves.
  bool allowsUnseeded = false;
};

/// Trace A against B, which is another trace or the one that the game should have given.
struct TraceDiff {
  TracePtr a;
  TracePtr b;
  bool againstGame = false;
  std::optional<Seed> seed;
  /// In the order they happened. Only the first has a cause that holds: the rest may be its effects.
  std::vector<Difference> differences;
  /// Whether there were more than `maxDifferences`.
  bool cutShort = false;
  /// What was compared, and what the traces leave unknown.
  Message extent;
  std::vector<Message> caveats;

  bool same() const { return differences.empty(); }
  /// The first difference with its fix, or the extent.
  Message summary() const;
};

/// Without `b`, against the game. One trace being longer than the other is no difference.
TraceDiff diffTraces(TracePtr a, TracePtr b, const GamePtr& game, const DiffOptions& options = {});

}  // namespace courselab
