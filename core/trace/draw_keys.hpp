#pragma once

#include <map>

#include "core/trace/outline.hpp"

namespace courselab {

/// What tells one draw of a trace from another: an index into its names, or −1.
using DrawKey = std::int32_t;

/// Says which draws of a trace are which of its reference. Equal labels, and sites of one build, mean the same draw.
/// Other labels and sites get their meaning from the places that they usually take in a segment.
class DrawKeys {
 public:
  /// Stands for a draw of the reference that the trace has no known key for.
  static constexpr DrawKey unknown = -2;

  DrawKeys(std::span<const Outline> trace, std::span<const Outline> reference);

  DrawKey keyOf(const TraceEvent& draw) const { return byLabel_ && draw.label >= 0 ? draw.label : draw.site; }
  std::vector<DrawKey> keysOf(const Outline& outline, const Outline::Part& part) const;

  /// The keys that the trace should show for a part of the reference.
  std::vector<DrawKey> expected(const Outline& reference, const Outline::Part& part) const;

  bool matches(DrawKey wanted, DrawKey found) const {
    return wanted == found || (wanted == unknown && !shared_[found + 1]);
  }

  /// The trace's first draw with this key, if any.
  const TraceEvent* sample(DrawKey key) const { return key == unknown ? nullptr : samples_[key + 1]; }

 private:
  /// A reference's key, and how many draws of its segment had it before.
  using Slot = std::pair<DrawKey, std::uint32_t>;

  std::vector<Slot> slotsOf(const Outline& reference, const Outline::Part& part) const;
  void pairNames(const Trace& trace, const Trace& reference);
  void learn(const Outline& trace, const Outline& reference);

  bool byLabel_ = true;
  // Each of these is indexed by a key plus one.
  std::vector<const TraceEvent*> samples_;
  std::vector<bool> shared_;
  std::vector<DrawKey> sameName_;
  mutable std::vector<std::uint32_t> tally_;
  std::map<Slot, DrawKey> learned_;
};

/// For a trace without segment events: begins a part wherever the first draw's label or site comes round again.
void splitByRecurrence(Outline& outline);

/// For a trace without segment events: parts that follow the reference's as closely as the keys allow.
void splitLike(Outline& outline, const Outline& reference, const DrawKeys& keys);

}  // namespace courselab
