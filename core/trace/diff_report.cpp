#include "core/trace/diff_report.hpp"

#include <algorithm>

namespace courselab {
namespace {

/// Of two events that are not a pair, the one with the lower rank is shown first, alone.
int rankOf(EventKind kind, bool otherHasSegments) {
  if (kind == EventKind::Segment) return otherHasSegments ? 3 : 1;
  return kind == EventKind::Draw ? 2 : 0;
}

Json orNull(const auto& value) {
  return value ? Json(*value) : Json();
}

Json differenceJson(const TraceDiff& diff, const Difference& difference) {
  const bool ours = difference.blamed == Side::A;
  const Trace& blamed = ours ? *diff.a : *diff.b;
  const EventIndex event = ours ? difference.eventA : difference.eventB;
  Json json = {{"draw", orNull(difference.draw)},
               {"segment", orNull(difference.segment)},
               {"message", difference.what.text()},
               {"attempt", difference.attempt},
               {"frame", orNull(difference.frame)},
               {"file", blamed.name},
               {"line", event == noEvent ? Json() : Json(blamed.events[event].line)},
               {"fields", Json::array()}};
  for (const NumberPair& pair : difference.numbers) {
    json["fields"].push_back({{"name", pair.name},
                              {"a", pair.a},
                              {"b", pair.b},
                              {"aBits", bitsText(pair.a)},
                              {"bBits", bitsText(pair.b)},
                              {"ulps", orNull(pair.ulps())}});
  }
  return json;
}

}  // namespace

std::vector<DiffRow> sideBySide(const TraceDiff& diff) {
  const std::vector ours = outlinesOf(*diff.a);
  const std::vector theirs = outlinesOf(*diff.b);
  const bool weHaveSegments = hasEvents(*diff.a, EventKind::Segment);
  const bool theyHaveSegments = hasEvents(*diff.b, EventKind::Segment);
  constexpr std::size_t tail = 8;
  std::vector<DiffRow> rows;
  for (std::size_t attempt = 0; attempt < std::max(ours.size(), theirs.size()); ++attempt) {
    const Outline& a = ours[std::min(attempt, ours.size() - 1)];
    const Outline& b = theirs[std::min(attempt, theirs.size() - 1)];
    if (attempt > 0) {
      rows.push_back({attempt < ours.size() ? a.begin - 1 : noEvent, attempt < theirs.size() ? b.begin - 1 : noEvent});
    }
    EventIndex i = a.begin;
    EventIndex j = b.begin;
    while (i < a.end && j < b.end) {
      const TraceEvent& one = a.event(i);
      const TraceEvent& other = b.event(j);
      const bool frames = one.kind == EventKind::Frame && other.kind == EventKind::Frame;
      if (one.kind == other.kind && (!frames || one.number == other.number)) {
        rows.push_back({i++, j++});
      } else if (frames ? one.number < other.number
                        : rankOf(one.kind, theyHaveSegments) <= rankOf(other.kind, weHaveSegments)) {
        rows.push_back({.a = i++});
      } else {
        rows.push_back({.b = j++});
      }
    }
    while (attempt < ours.size() && i < a.end) rows.push_back({.a = i++});
    const bool showsAll = !diff.againstGame && attempt < theirs.size();
    for (std::size_t shown = 0; j < b.end && (showsAll || (shown < tail && attempt + 1 == ours.size())); ++shown) {
      rows.push_back({.b = j++});
    }
  }
  return rows;
}

std::vector<std::size_t> rowsOf(std::span<const DiffRow> rows, std::span<const Difference> differences) {
  std::vector<std::size_t> found;
  // Differences are nearly in the order of the rows, so each search begins just before the last one's end.
  constexpr std::size_t back = 1000;
  for (const Difference& difference : differences) {
    const auto shows = [&](const DiffRow& row) {
      return difference.blamed == Side::A ? row.a == difference.eventA : row.b == difference.eventB;
    };
    const std::size_t from = found.empty() ? 0 : found.back() - std::min(found.back(), back);
    auto row = std::find_if(rows.begin() + static_cast<std::ptrdiff_t>(from), rows.end(), shows);
    if (row == rows.end()) row = std::ranges::find_if(rows, shows);
    found.push_back(row == rows.end() ? 0 : row - rows.begin());
  }
  return found;
}

Json diffJson(const TraceDiff& diff, bool withLater) {
  Json json = {{"same", diff.same()}, {"cause", nullptr}, {"draw", nullptr}, {"segment", nullptr}};
  if (!diff.same()) {
    const Difference& first = diff.differences.front();
    json["cause"] = causeCode(first.cause);
    json.update(differenceJson(diff, first));
    json["fix"] = first.fix.text();
  }
  json["message"] = diff.summary().text();
  Json& caveats = json["caveats"] = Json::array();
  for (const Message& caveat : diff.caveats) caveats.push_back(caveat.text());
  if (withLater) {
    Json& later = json["later"] = Json::array();
    for (std::size_t i = 1; i < diff.differences.size(); ++i)
      later.push_back(differenceJson(diff, diff.differences[i]));
    json["cutShort"] = diff.cutShort;
  }
  return json;
}

}  // namespace courselab
