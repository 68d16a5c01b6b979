#include "core/solve/relief.hpp"

#include <cmath>
#include <numeric>

#include "core/sim/frame.hpp"
#include "core/sim/recording.hpp"
#include "core/text/error.hpp"

namespace courselab {
namespace {

/// The heights on which a runner might come to stand among these boxes, lowest first.
std::vector<double> standingHeights(const Footing& footing, const Physics& physics) {
  std::vector<double> heights;
  for (const Box* box : footing.boxes()) {
    const bool buried = footing.floorFor(box->top - physics.stepUp) > box->top;
    if (box->kind != BoxKind::Solid || buried || box->top < physics.killY || footing.touchesHazard(box->top)) continue;
    if (!std::ranges::contains(heights, box->top)) heights.push_back(box->top);
  }
  std::ranges::sort(heights);
  return heights;
}

}  // namespace

Relief::Relief(const Course& course, const Pace& pace)
    : course_(&course), pace_(&pace), tangled_(pace.finish()), steps_(pace.finish()) {
  const Tick finish = pace.finish();
  floors_.reserve(static_cast<std::size_t>(finish) + 1 + laneCount);
  floors_.push_back(0);
  // A runner below killY needs looking at too.
  skyline_.assign((floors_.capacity() / skylineBlock) + 1, physics().killY);
  grounds_.reserve(course.obstacles.size() * 2);
  grounds_.emplace_back();

  Footing footing(course);
  for (Tick first = 1, last = 1; first <= finish; first = ++last) {
    footing.moveTo(pace.x(first));
    for (const Tick stride : {8, 1}) {
      while (last + stride <= finish && footing.staysAt(pace.x(last + stride))) last += stride;
    }
    if (footing.floor() > floors_.back()) steps_.assign(first, first, true);
    floors_.resize(static_cast<std::size_t>(last) + 1, footing.floor());
    if (footing.plain()) {
      addPlain(first, last, footing.floor());
    } else {
      addTangle(first, last, footing);
    }
  }
  floors_.resize(floors_.size() + laneCount, bottomless);
  if (!tops_.empty()) tops_.insert(tops_.end(), floors_.begin() + std::ssize(tops_), floors_.end());
  indexGrounds();
  boundFlights();
}

void Relief::indexGrounds() {
  firstGrounds_.resize((floors_.size() / groundBlock) + 2);
  for (const Ground& ground : grounds_) ++firstGrounds_[(static_cast<std::size_t>(ground.last) / groundBlock) + 1];
  std::partial_sum(firstGrounds_.begin(), firstGrounds_.end(), firstGrounds_.begin());
}

void Relief::raiseSkyline(Tick first, Tick last, double top) {
  highestTop_ = std::max(highestTop_, top);
  const std::size_t end = (static_cast<std::size_t>(last) / skylineBlock) + 1;
  for (auto block = static_cast<std::size_t>(std::max(first - 31, 0)) / skylineBlock; block < end; ++block) {
    skyline_[block] = std::max(skyline_[block], top);
  }
}

void Relief::addPlain(Tick first, Tick last, double floor) {
  raiseSkyline(first, last, floor);
  if (floor < physics().killY) return;
  Ground& previous = grounds_.back();
  if (previous.last + 1 == first && previous.height == floor && previous.levels == 1) {
    previous.last = last;
  } else {
    grounds_.push_back({first, last, floor});
  }
}

void Relief::addTangle(Tick first, Tick last, const Footing& footing) {
  if (footing.boxes().size() > maxTangledBoxes) throw Error("solve.tooManyBoxes", pace_->x(first), maxTangledBoxes);
  tangles_.push_back({last, footing});
  tangled_.assign(first, last, true);
  double top = bottomless;
  for (const Box* box : footing.boxes()) {
    top = std::max(top, box->top);
    if (box->kind == BoxKind::Solid && box->bottom != bottomless) steps_.assign(first, last, true);
  }
  raiseSkyline(first, last, top);
  tops_.insert(tops_.end(), floors_.begin() + std::ssize(tops_), floors_.begin() + first);
  tops_.resize(floors_.size(), top);

  const std::vector<double> heights = standingHeights(footing, physics());
  levels_ = std::max(levels_, heights.size());
  // A runner who steps up into a box that overlaps a higher one does not stay, so each tick is a ground of its own.
  const bool steady = std::ranges::all_of(heights, [&](double height) { return footing.floorFor(height) == height; });
  if (steady && heights.size() == 1) return addPlain(first, last, heights.front());
  if (!steady && grounds_.size() + (heights.size() * static_cast<std::size_t>(last - first)) > 2 * maxFrames) {
    throw Error("solve.tooHard", pace_->x(first), pace_->hz());
  }
  for (Tick from = first; from <= last; from = steady ? last + 1 : from + 1) {
    for (std::uint16_t level = 0; const double height : heights) {
      grounds_.push_back({from, steady ? last : from, height, level++, static_cast<std::uint16_t>(heights.size())});
    }
  }
}

std::span<const Ground> Relief::groundsIn(Tick first, Tick last) const {
  const std::span rest = groundsFrom(first);
  return {rest.begin(), std::ranges::find_if(rest, [&](const Ground& each) { return each.first > last; })};
}

const Ground& Relief::groundAt(Tick tick, double height) const {
  return *std::ranges::find(groundsIn(tick, tick), height, &Ground::height);
}

void Relief::meet(Runner& runner, double before, Tick tick) const {
  if (tangled_.contains(tick)) {
    meetBoxes(runner, physics(), before, std::ranges::lower_bound(tangles_, tick, {}, &Tangle::last)->footing);
  } else {
    meetFloor(runner, physics(), before, floors()[tick]);
  }
  if (!runner.ended() && runner.y < physics().killY) runner.ending = Ending::Fall;
}

void Relief::boundFlights() {
  const Physics& model = physics();
  const double seconds = pace_->dt() * pace_->finish();
  const auto gain = [&](double speed) { return std::min(speed * speed / (2 * model.gravity), speed * seconds); };
  const double rising = std::max(model.jump, model.airJump) / model.gravity;
  for (int airJumps = 0; airJumps <= model.airJumps; ++airJumps) {
    highestFlights_.push_back(highestTop_ + gain(model.jump) + (airJumps * gain(model.airJump)));
    const double falling = std::sqrt(2 * (highestFlights_.back() - model.killY) / model.gravity);
    const double ticks = (airJumps + 1) * (((rising + falling) / pace_->dt()) + 4);
    longestFlights_.push_back(static_cast<Tick>(std::min<double>(ticks, pace_->finish())));
  }
}

}  // namespace courselab
