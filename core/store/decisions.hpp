#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "core/random/seed.hpp"
#include "core/store/store.hpp"

namespace courselab {

/// A run that is removed or on hold is off the server's board.
enum class Decision : std::uint8_t { Undecided, Keep, Remove, Hold };

std::string_view decisionName(Decision decision);
std::optional<Decision> decisionNamed(std::string_view name);

struct DecisionEntry {
  Decision decision = Decision::Undecided;
  std::string note;
  Instant decidedAt;
};

// Runs are named by `runKey`, so a decision holds for a run from a file too, and again after it is imported anew.

/// Adds to the history, which is never changed. All of the keys are decided, or none.
void decide(Store& store, std::span<const std::string> keys, Decision decision, std::string_view note);
void decide(Store& store, const std::string& key, Decision decision, std::string_view note);

/// The latest entry of every key that has one, a return to `Undecided` included.
std::unordered_map<std::string, DecisionEntry> currentDecisions(Store& store);

/// Oldest first.
std::vector<DecisionEntry> decisionHistory(Store& store, std::string_view key);

}  // namespace courselab
