#include "core/trace/diff.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "core/random/locate.hpp"
#include "core/text/error.hpp"
#include "core/trace/blame.hpp"
#include "core/trace/frame_diff.hpp"
#include "core/trace/reference.hpp"
#include "core/trace/segment_diff.hpp"

namespace courselab {
namespace {

/// A call of `Math.random` made while the segment was, with no frame in between.
std::optional<EventIndex> unseededIn(const Outline& outline, std::size_t part) {
  const EventIndex closer = outline.parts[part].closer;
  if (closer == noEvent) return std::nullopt;
  std::optional<EventIndex> found;
  for (EventIndex index = closer; index-- > outline.begin;) {
    const EventKind kind = outline.event(index).kind;
    if (kind == EventKind::Frame || kind == EventKind::Segment) break;
    if (kind == EventKind::Unseeded) found = index;
  }
  return found;
}

Diagnosis unseededCall(const Outline& outline, EventIndex call, std::size_t segment) {
  return {Cause::Unseeded, Message("trace.unseeded", eventName(*outline.trace, outline.event(call)), segment),
          Message("trace.fix.unseeded")};
}

std::size_t unevenParts(std::span<const Outline> outlines) {
  std::size_t uneven = 0;
  for (const Outline& outline : outlines) {
    for (const auto& [one, next] : std::views::zip(outline.parts, outline.parts | std::views::drop(1)))
      uneven += next.whole && next.count != one.count;
  }
  return uneven;
}

/// The one site of all the draws, when they have no labels either.
std::optional<std::string_view> onlySite(const Outline& outline) {
  if (outline.draws.size() < 2 || outline.draw(0).site < 0) return std::nullopt;
  const auto alike = [&](EventIndex draw) {
    return outline.event(draw).label < 0 && outline.event(draw).site == outline.draw(0).site;
  };
  if (!std::ranges::all_of(outline.draws, alike)) return std::nullopt;
  return outline.trace->nameAt(outline.draw(0).site);
}

/// B is the reference, unless its seed is no day of this century and A's is.
std::optional<Seed> seedOfHeaders(const Trace& a, const Trace* b) {
  if (b == nullptr || !b->seed) return a.seed;
  const auto isDay = [](Seed seed) { return std::ranges::binary_search(centurySeeds(), seed); };
  return a.seed && isDay(*a.seed) && !isDay(*b->seed) ? a.seed : b->seed;
}

class Differ {
 public:
  Differ(TraceDiff& result, const GamePtr& game, const DiffOptions& options)
      : result_(result), game_(game), options_(options), ours_(outlinesOf(*result.a)) {
    if (result.againstGame) {
      course_ = makeCourse(game, *result.seed);
      const auto draws = [](const Outline& outline) { return outline.draws.size(); };
      result.b = std::make_shared<const Trace>(referenceTrace(*course_, *std::ranges::max_element(ours_, {}, draws)));
    }
    theirs_ = outlinesOf(*result.b);
    if (theirs_.empty()) throw Error("trace.noCourse");
    tolerance_ = std::max(valueTolerance(*result.a), result.againstGame ? 0 : valueTolerance(*result.b));
    boxTolerance_ = boxTolerance(*result.a, *result.b);
    bothDraw_ = hasEvents(*result.a, EventKind::Draw) && hasEvents(*result.b, EventKind::Draw);
    findSegments();
  }

  void run() {
    const std::size_t attempts = std::max(ours_.size(), theirs_.size());
    for (attempt_ = 0; attempt_ < attempts && result_.differences.size() <= maxDifferences; ++attempt_) {
      const auto first = static_cast<std::ptrdiff_t>(result_.differences.size());
      compareValues();
      compareUnseeded();
      compareSegments();
      compareFrames();
      std::ranges::stable_sort(result_.differences.begin() + first, result_.differences.end(), {}, &Difference::eventA);
      if (first == 0 && !result_.same()) explainFirst();
    }
    result_.cutShort = result_.differences.size() > maxDifferences;
    if (result_.cutShort) result_.differences.resize(maxDifferences);
    describeExtent();
  }

 private:
  /// A trace with fewer attempts than the other goes on standing for them with its last.
  const Outline& a() const { return ours_[std::min(attempt_, ours_.size() - 1)]; }
  const Outline& b() const { return theirs_[std::min(attempt_, theirs_.size() - 1)]; }

  void findSegments() {
    const bool weHave = hasEvents(*result_.a, EventKind::Segment);
    const bool theyHave = hasEvents(*result_.b, EventKind::Segment);
    if (!weHave) std::ranges::for_each(ours_, splitByRecurrence);
    if (!theyHave) std::ranges::for_each(theirs_, splitByRecurrence);
    keys_.emplace(ours_, theirs_);
    if (!result_.againstGame) mirrorKeys_.emplace(theirs_, ours_);
    // When neither has segments, those of the steadier trace are the better guess.
    const bool weLead = weHave || (!theyHave && unevenParts(ours_) < unevenParts(theirs_));
    for (attempt_ = 0; attempt_ < std::max(ours_.size(), theirs_.size()); ++attempt_) {
      if (!weLead && attempt_ < ours_.size()) splitLike(ours_[attempt_], b(), *keys_);
      if (weLead && !theyHave && attempt_ < theirs_.size()) splitLike(theirs_[attempt_], a(), *mirrorKeys_);
    }
  }

  void add(Difference difference) {
    difference.attempt = attempt_;
    result_.differences.push_back(std::move(difference));
  }

  /// The first value that differs in each segment.
  void compareValues() {
    const std::size_t common = std::min(a().draws.size(), b().draws.size());
    compared_.draws += common;
    for (std::size_t draw = 0, found = 0; draw < common && found <= maxDifferences; ++draw) {
      const NumberPair pair{"value", a().draw(draw).value, b().draw(draw).value};
      if (pair.same() || std::abs(pair.a - pair.b) <= tolerance_) continue;
      Difference difference{{.what = Message("trace.value.differs", draw, pair.a, pair.b)}};
      difference.segment = a().partOfDraw(draw);
      difference.draw = draw;
      difference.eventA = a().draws[draw];
      difference.eventB = b().draws[draw];
      difference.numbers = {pair};
      if (const auto& parts = a().parts; !parts.empty()) {
        draw = std::max<std::size_t>(draw + 1, parts[*difference.segment].first + parts[*difference.segment].count) - 1;
      }
      add(std::move(difference));
      ++found;
    }
  }

  /// When both traces call `Math.random`, the calls are no difference in themselves.
  void compareUnseeded() {
    if (options_.allowsUnseeded || a().unseeded.empty() == b().unseeded.empty()) return;
    const bool ours = b().unseeded.empty();
    const Outline& caller = ours ? a() : b();
    const Outline& other = ours ? b() : a();
    for (const EventIndex call :
         std::span(caller.unseeded).first(std::min(caller.unseeded.size(), maxDifferences + 1))) {
      const std::size_t draw = caller.drawsBefore(call);
      const auto closedBefore = [&](const Outline::Part& part) {
        return part.closer == noEvent ? part.whole && part.first + part.count <= draw : part.closer < call;
      };
      const std::size_t segment = std::ranges::partition_point(caller.parts, closedBefore) - caller.parts.begin();
      Difference difference{unseededCall(caller, call, segment)};
      difference.segment = segment;
      difference.draw = draw;
      difference.eventA = call;
      difference.eventB = other.eventAtDraw(draw);
      add(ours ? std::move(difference) : std::move(difference).mirrored());
    }
  }

  void compareSegments() {
    const std::size_t common = std::min(a().parts.size(), b().parts.size());
    for (std::size_t index = 0, found = 0; index < common && found <= maxDifferences; ++index) {
      auto difference = bothDraw_ ? diffDrawOrder(a(), b(), index, *keys_) : std::nullopt;
      if (difference && mirrorKeys_ && found == 0 && blameForOrder(a(), b(), index, game_->rules()) == Side::B) {
        if (auto theirs = diffDrawOrder(b(), a(), index, *mirrorKeys_)) difference = std::move(*theirs).mirrored();
      }
      if (!difference) difference = diffBoxes(a(), b(), index, boxTolerance_);
      if (a().parts[index].closer != noEvent) ++compared_.segments;
      if (!difference) continue;
      const bool afterOthers = found++ > 0 || a().parts[index].first != b().parts[index].first;
      if (const auto call = unseededIn(a(), index); call && !afterOthers && !b().unseeded.empty()) {
        difference->explain(unseededCall(a(), *call, index));
      }
      add(std::move(*difference));
    }
  }

  void compareFrames() {
    FrameComparison frames;
    if (result_.againstGame) {
      frames = checkFrames(a(), *course_);
    } else if (attempt_ < std::min(ours_.size(), theirs_.size())) {
      frames = diffFrames(a(), b(), game_->rules().physics.dtCap);
    }
    compared_.frames += frames.compared;
    for (Difference& difference : frames.differences) add(std::move(difference));
  }

  void explainFirst() {
    std::vector<Difference>& all = result_.differences;
    if (!all.front().fix.empty()) return;
    // A value that is out of place along with its label is explained by the label.
    if (all.size() > 1 && all[1].eventA == all[0].eventA && all[0].draw > 0U && all[1].cause != Cause::Unseeded) {
      std::swap(all[0], all[1]);
      return;
    }
    Difference& first = all.front();
    const ValueBlame blame = blameForValue(a(), b(), first, result_.seed, *game_, tolerance_);
    const Outline& stray = blame.side == Side::A ? a() : b();
    first.blamed = blame.side;
    first.explain(diagnoseValues({stray.values(), *first.draw, tolerance_, attempt_}, blame.expected));
  }

  /// The values are right, and the very first segment is not the stand-in's.
  bool mayBeAnotherGame() const {
    if (!result_.againstGame || !game_->isStandIn() || result_.same()) return false;
    using enum Cause;
    const Difference& first = result_.differences.front();
    return first.attempt == 0 && first.segment == 0U &&
           std::ranges::contains(std::array{SkippedDraw, ExtraDraw, ReorderedDraws, SameDrawsDifferentCourse},
                                 first.cause);
  }

  void describeExtent() {
    result_.extent = Message("trace.extent", compared_.draws, compared_.segments, compared_.frames);
    const auto both = [&](auto has) { return has(*result_.a) && has(*result_.b); };
    const auto named = [](const TraceEvent& event) {
      return event.kind == EventKind::Draw && std::max(event.label, event.site) >= 0;
    };
    const bool segments = both([](const Trace& trace) { return hasEvents(trace, EventKind::Segment); });
    if (!std::ranges::any_of(result_.a->events, named)) {
      result_.caveats.push_back(segments ? Message("trace.caveat.noLabels") : Message("trace.caveat.onlyValues"));
    }
    if (const auto site = onlySite(ours_.front())) result_.caveats.emplace_back("trace.caveat.oneSite", *site);
    if (mayBeAnotherGame()) result_.caveats.emplace_back("trace.caveat.standIn");
    if (!both([](const Trace& trace) { return !trace.boxes.empty(); }))
      result_.caveats.emplace_back("trace.caveat.noBoxes");
    if (tolerance_ > 0x1p-32) result_.caveats.emplace_back("trace.caveat.rounded", tolerance_);
    if (compared_.frames == 0 && hasEvents(*result_.a, EventKind::Frame) && result_.same()) {
      result_.caveats.emplace_back("trace.caveat.noFrames");
    }
  }

  TraceDiff& result_;
  GamePtr game_;
  DiffOptions options_;
  CoursePtr course_;
  std::vector<Outline> ours_;
  std::vector<Outline> theirs_;
  std::optional<DrawKeys> keys_;
  std::optional<DrawKeys> mirrorKeys_;
  bool bothDraw_ = false;
  double tolerance_ = 0;
  double boxTolerance_ = 0;
  std::size_t attempt_ = 0;
  struct {
    std::size_t draws = 0;
    std::size_t segments = 0;
    std::size_t frames = 0;
  } compared_;
};

}  // namespace

Message TraceDiff::summary() const {
  if (same()) return Message("trace.same", extent);
  const Difference& first = differences.front();
  const Message text("trace.withFix", first.what, first.fix);
  return againstGame ? text : Message("error.at", (first.blamed == Side::A ? a : b)->name, text);
}

TraceDiff diffTraces(TracePtr a, TracePtr b, const GamePtr& game, const DiffOptions& options) {
  TraceDiff result{.a = std::move(a), .b = std::move(b)};
  result.againstGame = !result.b;
  result.seed = options.seed ? options.seed : seedOfHeaders(*result.a, result.b.get());
  if (result.againstGame && !result.seed) throw Error("trace.needsSeed").at(result.a->name);
  Differ(result, game, options).run();
  return result;
}

}  // namespace courselab
