#include "core/trace/lint_counts.hpp"

#include <algorithm>
#include <set>

namespace courselab {

void DrawCounts::Tally::add(std::size_t segment, std::size_t count) {
  ++segments;
  fewest = std::min(fewest, count);
  most = std::max(most, count);
  fingerprint = (fingerprint * 0x100000001B3) + segment + 1;
}

void DrawCounts::add(const Layout& layout) {
  // A runway at the start and a goal at the end are fixed pieces, and may take no draws.
  std::span segments = layout.segments;
  const auto drawing = std::ranges::find_if(segments, [](const Segment& segment) { return segment.drawCount > 0; });
  segments = {drawing, segments.end()};
  if (!segments.empty() && segments.back().drawCount == 0) segments = segments.first(segments.size() - 1);
  for (const Segment& segment : segments) {
    std::map<int, std::size_t> counts;
    for (const Draw& draw : layout.drawsOf(segment)) ++counts[draw.line];
    for (const auto& [line, count] : counts) lines_[line].add(all_.segments, count);
    all_.add(all_.segments, segment.drawCount);
  }
}

std::vector<LintFinding> DrawCounts::findings() const {
  std::vector<LintFinding> found;
  if (!vary()) return found;
  const Message range("lint.count.range", all_.fewest, all_.most);
  std::set<std::uint64_t> branches;
  for (const auto& [line, tally] : lines_) {
    const bool inLoop = tally.fewest != tally.most;
    if (!inLoop && (tally.segments == all_.segments || !branches.insert(tally.fingerprint).second)) continue;
    found.push_back({.code = LintCode::ConditionalDraw,
                     .line = line,
                     .devicesDisagree = false,
                     .what = inLoop ? Message("lint.count.loop", tally.segments < all_.segments ? 0 : tally.fewest,
                                              tally.most, range)
                                    : Message("lint.count.branch", tally.segments, all_.segments, range),
                     .remedy = Message("lint.remedy.count")});
  }
  return found;
}

}  // namespace courselab
