#pragma once

#include "core/trace/value_diagnosis.hpp"

namespace courselab {

/// The course's trace, going on past the finish as far as `longest` does where the draws there can be foreseen.
Trace referenceTrace(const Course& course, const Outline& longest);

/// The values that the game draws on that day: at least `count`, unless its own generator cannot go so far.
ExpectedStream streamOfGame(const Game& game, Seed day, std::size_t count);

/// What one attempt's own values say of the stream that they come from.
ExpectedStream streamOfTrace(const Outline& outline, std::optional<Seed> day, const SeedRule& rule);

}  // namespace courselab
