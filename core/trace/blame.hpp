#pragma once

#include "core/trace/value_diagnosis.hpp"

// Of two traces either may be the faulty one, so the order in which they were given decides only when nothing else
// does.

namespace courselab {

/// The side that breaks its own habit in segment `index`, or has no fixed habit, or else leaves the rules' order.
Side blameForOrder(const Outline& a, const Outline& b, std::size_t index, const Rules& rules);

struct ValueBlame {
  Side side = Side::A;
  ExpectedStream expected;
};

/// The side whose value at the difference is not the day's, with the stream that it should have followed.
ValueBlame blameForValue(const Outline& a, const Outline& b, const Difference& difference, std::optional<Seed> day,
                         const Game& game, double tolerance);

}  // namespace courselab
