#include "core/store/database.hpp"

#include <sqlite3.h>

#include <array>

#include "core/text/error.hpp"

namespace courselab {

void Database::Release::operator()(sqlite3* connection) const {
  sqlite3_close(connection);
}

void Database::Release::operator()(sqlite3_stmt* statement) const {
  sqlite3_finalize(statement);
}

Database::Database(const Path& path, IfMissing ifMissing) : name_(pathText(path)) {
  constexpr int busyMs = 10'000;
  const int flags = SQLITE_OPEN_READWRITE | (ifMissing == IfMissing::Create ? SQLITE_OPEN_CREATE : 0);
  sqlite3* connection = nullptr;
  // To SQLite an empty name, ":memory:" and "file:…" are not files, and what is stored under them would be lost.
  const int result = sqlite3_open_v2(pathText(Path(".") / path).c_str(), &connection, flags, nullptr);
  connection_.reset(connection);
  check(result);
  sqlite3_busy_timeout(connection, busyMs);
}

void Database::check(int result) const {
  switch (result) {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE:
      return;
    case SQLITE_NOTADB:
      throw Error("store.notOurs", name_);
    case SQLITE_CORRUPT:
      throw Error("store.damaged", name_);
    case SQLITE_BUSY:
      throw Error("store.busy", name_);
    default:
      throw Error("store.failed", name_, sqlite3_errmsg(connection_.get()));
  }
}

sqlite3_stmt* Database::prepared(std::string_view sql) {
  auto& kept = statements_[sql];
  if (!kept) {
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v2(connection_.get(), sql.data(), static_cast<int>(sql.size()), &statement, nullptr));
    kept.reset(statement);
  }
  return kept.get();
}

void Database::runScript(const char* sql) {
  const std::scoped_lock lock(mutex_);
  check(sqlite3_exec(connection_.get(), sql, nullptr, nullptr, nullptr));
}

void Database::transact(const std::function<void()>& work) {
  const std::scoped_lock lock(mutex_);
  run("BEGIN IMMEDIATE");
  try {
    work();
    run("COMMIT");
  } catch (...) {
    // After some failures SQLite has rolled back already, and then this fails harmlessly.
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    throw;
  }
}

void Database::leaveLogAlone() {
  sqlite3_db_config(connection_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
}

bool Database::hasSqliteHeader() {
  sqlite3_file* file = nullptr;
  check(sqlite3_file_control(connection_.get(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file)));
  constexpr auto expected = std::to_array("SQLite format 3");
  std::array<char, expected.size()> found{};
  return file->pMethods->xRead(file, found.data(), found.size(), 0) == SQLITE_OK && found == expected;
}

Database::Rows::Rows(Database& database, std::string_view sql)
    : database_(&database), lock_(database.mutex_), statement_(database.prepared(sql)) {}

Database::Rows::~Rows() {
  sqlite3_reset(statement_);
  sqlite3_clear_bindings(statement_);
}

bool Database::Rows::next() {
  const int result = sqlite3_step(statement_);
  database_->check(result);
  return result == SQLITE_ROW;
}

std::int64_t Database::Rows::integer(int column) const {
  return sqlite3_column_int64(statement_, column);
}

double Database::Rows::real(int column) const {
  return sqlite3_column_double(statement_, column);
}

std::string Database::Rows::text(int column) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_, column));
  return {bytes, bytes + sqlite3_column_bytes(statement_, column)};
}

void Database::Rows::bindInteger(std::int64_t value) {
  database_->check(sqlite3_bind_int64(statement_, ++bound_, value));
}

void Database::Rows::bind(double value) {
  database_->check(sqlite3_bind_double(statement_, ++bound_, value));
}

void Database::Rows::bind(std::string_view value) {
  // A null pointer would bind NULL.
  const char* bytes = value.empty() ? "" : value.data();
  database_->check(sqlite3_bind_text64(statement_, ++bound_, bytes, value.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

}  // namespace courselab
