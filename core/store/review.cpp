#include "core/store/review.hpp"

#include <map>
#include <unordered_set>

#include "core/audit/audit_export.hpp"

namespace courselab {

Message decisionTitle(Decision decision) {
  constexpr std::array keys = {"review.undecided", "review.kept", "review.removed", "review.held"};
  return Message(keys[static_cast<std::size_t>(decision)]);
}

bool Review::stands(std::size_t index) const {
  const AuditEntry& entry = audit->entries[index];
  if (entry.place.refused) return false;
  return decisions[index] == Decision::Keep ||
         (decisions[index] == Decision::Undecided && entry.verdict() > Verdict::Rejected);
}

ReviewDesk::ReviewDesk(std::shared_ptr<const Audit> audit, const Path& database)
    : database_(database), store_(database, IfMissing::Create), current_(currentDecisions(store_)) {
  Review review{std::move(audit)};
  review.decisions.resize(review.audit->entries.size());
  for (const AuditEntry& entry : review.audit->entries) {
    byKey_.emplace_back(std::hash<std::string>()(entry.key), static_cast<std::uint32_t>(entry.index));
    if (const auto found = current_.find(entry.key); found != current_.end())
      review.decisions[entry.index] = found->second.decision;
  }
  std::ranges::sort(byKey_);
  review_ = std::make_shared<const Review>(std::move(review));
}

void ReviewDesk::decide(std::span<const std::uint32_t> entries, Decision decision, const std::string& note) {
  Change change;
  Change before;
  std::unordered_set<std::string_view> seen;
  for (const std::uint32_t index : entries) {
    const std::string& key = audit().entries[index].key;
    if (key.empty() || !seen.insert(key).second) continue;
    change.emplace_back(key, DecisionEntry{decision, note});
    before.emplace_back(key, current_.contains(key) ? current_.at(key) : DecisionEntry());
  }
  if (change.empty()) return;
  apply(change);
  done_.emplace_back(std::move(before), entries.front());
}

std::uint32_t ReviewDesk::undo() {
  apply(done_.back().first);
  const std::uint32_t entry = done_.back().second;
  done_.pop_back();
  return entry;
}

void ReviewDesk::apply(const Change& change) {
  std::map<std::pair<Decision, std::string_view>, std::vector<std::string>> alike;
  for (const auto& [key, decided] : change) alike[{decided.decision, decided.note}].push_back(key);
  for (const auto& [decided, keys] : alike) {
    const auto& [decision, note] = decided;
    courselab::decide(store_, keys, decision, note);
    Review review = *review_;
    for (const std::string& key : keys) {
      current_[key] = {decision, std::string(note)};
      for (const auto& [hash, index] :
           std::ranges::equal_range(byKey_, std::hash<std::string>()(key), {}, &KeyPlace::first)) {
        if (audit().entries[index].key == key) review.decisions[index] = decision;
      }
    }
    review_ = std::make_shared<const Review>(std::move(review));
  }
}

std::vector<Message> historyLines(Store& store, const Audit& audit, const AuditEntry& entry) {
  const SeedRule& zone = audit.summary.games.seedRule({});
  std::vector<Message> lines;
  for (const auto& [decision, note, decidedAt] : decisionHistory(store, entry.key)) {
    lines.emplace_back(note.empty() ? "review.historyLine" : "review.historyLineWithNote", zonedText(decidedAt, zone),
                       decisionTitle(decision), note);
  }
  return lines;
}

std::unordered_map<std::string, std::string> ReviewDesk::notes() const {
  std::unordered_map<std::string, std::string> notes;
  for (const auto& [key, decided] : current_) notes.emplace(key, decided.note);
  return notes;
}

}  // namespace courselab
