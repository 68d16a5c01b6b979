#include "core/store/decisions.hpp"

#include <algorithm>
#include <array>

namespace courselab {
namespace {

constexpr std::array<std::string_view, 4> decisionNames = {"undecided", "keep", "remove", "hold"};

DecisionEntry entryOf(const Database::Rows& row) {
  return {decisionNamed(row.text(0)).value_or(Decision::Undecided), row.text(1),
          Instant(std::chrono::milliseconds(row.integer(2)))};
}

}  // namespace

std::string_view decisionName(Decision decision) {
  return decisionNames[static_cast<std::size_t>(decision)];
}

std::optional<Decision> decisionNamed(std::string_view name) {
  const auto index = static_cast<std::size_t>(std::ranges::find(decisionNames, name) - decisionNames.begin());
  return index < decisionNames.size() ? std::optional(static_cast<Decision>(index)) : std::nullopt;
}

void decide(Store& store, std::span<const std::string> keys, Decision decision, std::string_view note) {
  const auto time = now().time_since_epoch().count();
  store.transact([&] {
    for (const std::string& key : keys) {
      store.run("INSERT INTO decisions (key, decision, decided_at, note) VALUES (?, ?, ?, ?)", key,
                decisionName(decision), time, note);
    }
  });
}

void decide(Store& store, const std::string& key, Decision decision, std::string_view note) {
  decide(store, std::span(&key, 1), decision, note);
}

std::unordered_map<std::string, DecisionEntry> currentDecisions(Store& store) {
  std::unordered_map<std::string, DecisionEntry> current;
  for (auto rows = store.query("SELECT decision, note, decided_at, key FROM decisions ORDER BY id"); rows.next();) {
    current[rows.text(3)] = entryOf(rows);
  }
  return current;
}

std::vector<DecisionEntry> decisionHistory(Store& store, std::string_view key) {
  std::vector<DecisionEntry> history;
  auto rows = store.query("SELECT decision, note, decided_at FROM decisions WHERE key = ? ORDER BY id", key);
  while (rows.next()) history.push_back(entryOf(rows));
  return history;
}

}  // namespace courselab
