#include "core/store/scores.hpp"

#include "core/rules/rules_file.hpp"
#include "core/script/script.hpp"
#include "core/text/error.hpp"

namespace courselab {
namespace {

Verdict storedVerdict(const Store& store, std::string_view name) {
  if (const auto verdict = verdictNamed(name)) return *verdict;
  throw Error("store.damaged", store.name());
}

/// Drops the oldest evidence until this much more fits. Returns the size of all evidence that came before.
std::int64_t makeRoomForEvidence(Store& store, std::size_t size, std::int64_t bound) {
  const std::int64_t start = store.integer(
      "SELECT evidence_at + max(octet_length(run), ?) FROM runs WHERE NOT accepted ORDER BY evidence_at DESC LIMIT 1",
      leastEvidenceBytes);
  const std::int64_t end = start + std::max(static_cast<std::int64_t>(size), leastEvidenceBytes);
  store.run("DELETE FROM runs WHERE NOT accepted AND evidence_at < ?", end - bound);
  return start;
}

Receipt addRun(Store& store, Submission& submission, std::int64_t evidenceBytes) {
  auto& [run, judgement, accepted] = submission;
  const std::int64_t id = store.integer("SELECT max(id) FROM runs") + 1;
  run.id = std::to_string(id);
  run.idIsNumber = true;
  const std::string key = runKey(run);
  if (auto earlier = store.query("SELECT id, verdict, findings FROM runs WHERE key = ? AND rules = ? AND accepted = ?",
                                 key, run.rules, accepted);
      earlier.next()) {
    return {earlier.integer(0), true, storedVerdict(store, earlier.text(1)), parseJson(earlier.text(2))};
  }

  Receipt receipt{id, false, judgement.verdict(), findingsJson(judgement.findings)};
  const std::string text = runText(run);
  store.run("INSERT INTO runs VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", id, key, run.rules, accepted,
            accepted ? 0 : makeRoomForEvidence(store, text.size(), evidenceBytes), run.seed, run.distance,
            verdictName(receipt.verdict), judgement.game ? judgement.game->id(run.seed) : "",
            judgement.outcome.has_value(), run.name, jsonText(receipt.findings), text);
  return receipt;
}

StoredRun storedRunOf(const Database::Rows& row) {
  return {row.integer(0), row.integer(1) != 0, row.text(2)};
}

}  // namespace

std::vector<Receipt> addRuns(Store& store, std::span<Submission* const> submissions, std::int64_t evidenceBytes) {
  std::vector<Receipt> receipts;
  store.transact([&] {
    for (Submission* submission : submissions) receipts.push_back(addRun(store, *submission, evidenceBytes));
  });
  return receipts;
}

std::vector<BoardRow> topRuns(Store& store, Seed seed) {
  auto rows = store.query(
      "SELECT id, name, distance, verdict, replayed FROM runs WHERE accepted AND seed = ? AND "
      "coalesce((SELECT decision FROM decisions WHERE key = runs.key ORDER BY id DESC LIMIT 1), '') "
      "NOT IN ('remove', 'hold') ORDER BY distance DESC, id LIMIT ?",
      seed, boardRows);
  std::vector<BoardRow> top;
  while (rows.next()) {
    top.push_back(
        {rows.integer(0), rows.text(1), rows.real(2), storedVerdict(store, rows.text(3)), rows.integer(4) != 0});
  }
  return top;
}

std::vector<StoredRun> storedRunsAfter(Store& store, std::int64_t id, std::size_t bytes) {
  std::vector<StoredRun> runs;
  auto rows = store.query("SELECT id, accepted, run FROM runs WHERE id > ? ORDER BY id", id);
  for (std::size_t taken = 0; taken <= bytes && rows.next();) taken += runs.emplace_back(storedRunOf(rows)).text.size();
  return runs;
}

std::optional<StoredRun> storedRun(Store& store, std::int64_t id) {
  auto rows = store.query("SELECT id, accepted, run FROM runs WHERE id = ?", id);
  return rows.next() ? std::optional(storedRunOf(rows)) : std::nullopt;
}

std::int64_t storedRunCount(Store& store) {
  return store.integer("SELECT count(*) FROM runs");
}

void storeGame(Store& store, const Game& game) {
  store.run(
      "INSERT INTO games (rules, script) SELECT ?1, ?2 "
      "WHERE NOT EXISTS (SELECT 1 FROM games WHERE rules = ?1 AND script = ?2)",
      jsonText(rulesToJson(game.rules())), game.code() ? game.code()->source() : "");
}

void addStoredGames(Store& store, KnownGames& games) {
  for (auto rows = store.query("SELECT rules, script FROM games ORDER BY id"); rows.next();) {
    const std::string script = rows.text(1);
    games.add(
        makeGame(rulesFromJson(parseJson(rows.text(0))), script.empty() ? nullptr : makeScript({"script", script})));
  }
}

}  // namespace courselab
