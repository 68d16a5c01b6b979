#include "core/store/store.hpp"

#include <fmt/format.h>

#include "core/text/error.hpp"

namespace courselab {
namespace {

constexpr int applicationId = 0x43724C62;  // "CrLb"

// Long texts come last in a row, so that the board never reads them.
constexpr std::string_view schema = R"sql(
CREATE TABLE runs (
  id INTEGER PRIMARY KEY,
  key TEXT NOT NULL,              -- names the run by its content
  rules TEXT NOT NULL,            -- the rules id that it names, or ''
  accepted INTEGER NOT NULL,      -- 0: refused, and kept as evidence
  evidence_at INTEGER NOT NULL,   -- for a refused run, the size of all evidence that came before it
  seed INTEGER NOT NULL,
  distance REAL NOT NULL,
  verdict TEXT NOT NULL,
  judged_by TEXT NOT NULL,        -- the id of the rules that it was judged by, or ''
  replayed INTEGER NOT NULL,
  name TEXT NOT NULL,
  findings TEXT NOT NULL,         -- JSON
  run TEXT NOT NULL,              -- courselab-run/1, with the server's id, submittedAt and serverSeconds
  UNIQUE (key, rules, accepted)
) STRICT;
CREATE INDEX board ON runs (seed, distance DESC, id) WHERE accepted;
CREATE INDEX evidence ON runs (evidence_at) WHERE NOT accepted;

CREATE TABLE games (
  id INTEGER PRIMARY KEY,
  rules TEXT NOT NULL,            -- courselab-rules/1
  script TEXT NOT NULL            -- or ''
) STRICT;

CREATE TABLE decisions (
  id INTEGER PRIMARY KEY,
  key TEXT NOT NULL,
  decision TEXT NOT NULL CHECK (decision IN ('undecided', 'keep', 'remove', 'hold')),
  decided_at INTEGER NOT NULL,    -- milliseconds since 1970
  note TEXT NOT NULL
) STRICT;
CREATE INDEX history ON decisions (key, id);
CREATE TRIGGER decisions_stay BEFORE DELETE ON decisions BEGIN SELECT RAISE(ABORT, 'decisions are append-only'); END;
CREATE TRIGGER decisions_hold BEFORE UPDATE ON decisions BEGIN SELECT RAISE(ABORT, 'decisions are append-only'); END;
)sql";

}  // namespace

Store::Store(const Path& path, IfMissing ifMissing) : Database(path, ifMissing) {
  std::error_code ignored;
  const bool hadLog = std::filesystem::exists(Path(path) += "-wal", ignored);
  try {
    if (ifMissing == IfMissing::Create && std::filesystem::is_empty(path, ignored)) run("PRAGMA page_size = 16384");
    if (ifMissing == IfMissing::Create && isBlank()) {
      // SQLite takes a file of one byte for an empty database.
      if (!std::filesystem::is_empty(path, ignored) && !hasSqliteHeader()) throw Error("store.notOurs", name());
      transact([this] {
        if (!isBlank()) return;  // another process was first
        constexpr std::string_view script = "{} PRAGMA application_id = {}; PRAGMA user_version = {};";
        runScript(fmt::format(script, schema, applicationId, storeVersion).c_str());
      });
    }
    checkVersion();
  } catch (const Error&) {
    if (hadLog) leaveLogAlone();
    throw;
  }
  // The log lets a moderator read while the server writes. FULL makes a commit outlast a power cut.
  runScript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 67108864");
}

bool Store::isBlank() {
  return integer("PRAGMA application_id") == 0 && integer("PRAGMA user_version") == 0 &&
         integer("SELECT count(*) FROM sqlite_schema") == 0;
}

void Store::checkVersion() {
  if (integer("PRAGMA application_id") != applicationId) throw Error("store.notOurs", name());
  if (const auto version = integer("PRAGMA user_version"); version != storeVersion) {
    throw Error("store.laterVersion", name(), version, storeVersion);
  }
}

bool isDatabaseFile(const Path& path) {
  if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) return false;
  try {
    return Database(path, IfMissing::Fail).hasSqliteHeader();
  } catch (const Error&) {
    return false;
  }
}

}  // namespace courselab
