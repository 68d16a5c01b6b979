#pragma once

#include <functional>
#include <string_view>

#include "core/course/layout.hpp"
#include "core/course/runner.hpp"
#include "core/course/speed_curve.hpp"

namespace courselab {

struct Course;

/// One frame of a game's own physics, with `dt` already capped. It serves one run, so it may keep state of its own.
using OwnStep = std::function<Runner(Runner runner, double dt, bool pressed)>;

/// A game's own code, standing in for parts of the rules. Any thread may call it.
class GameCode {
 public:
  virtual ~GameCode() = default;

  /// What the rules id covers.
  virtual std::string_view source() const = 0;
  virtual Layout layOut(const Rules& rules, Seed seed) const = 0;
  /// The number that the generator is given on that day.
  virtual Seed seedFor(Seed day) const { return day; }
  /// When true, draws are not mulberry32's from `Layout::start`, and only `drawValues` knows them.
  virtual bool hasOwnPrng() const { return false; }
  /// Only with `hasOwnPrng`.
  virtual std::vector<double> drawValues(const Rules&, Seed, std::uint64_t /*from*/, std::size_t /*count*/) const {
    return {};
  }
  /// Empty when the rules' curve holds.
  virtual SpeedFunction ownSpeed() const = 0;
  virtual bool hasOwnStep() const = 0;
  /// Only with `hasOwnStep`. The course must outlive the result.
  virtual OwnStep beginRun(const Course& course) const = 0;
};

}  // namespace courselab
