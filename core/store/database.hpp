#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>

#include "core/text/file.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace courselab {

enum class IfMissing { Fail, Create };

/// One SQLite connection, which any thread may use. Every failure is an Error that names the file.
class Database {
 public:
  /// A statement's rows. Other threads wait for as long as it lives.
  class Rows {
   public:
    Rows(const Rows&) = delete;
    Rows& operator=(const Rows&) = delete;
    ~Rows();

    bool next();
    std::int64_t integer(int column) const;
    double real(int column) const;
    std::string text(int column) const;

   private:
    friend class Database;
    Rows(Database& database, std::string_view sql);
    Rows(Database& database, std::string_view sql, const auto& first, const auto&... others) : Rows(database, sql) {
      bind(first);
      (bind(others), ...);
    }

    void bind(std::integral auto value) { bindInteger(static_cast<std::int64_t>(value)); }
    void bindInteger(std::int64_t value);
    void bind(double value);
    void bind(std::string_view value);

    Database* database_;
    std::scoped_lock<std::recursive_mutex> lock_;
    sqlite3_stmt* statement_;
    int bound_ = 0;
  };

  Database(const Path& path, IfMissing ifMissing);

  /// `sql` must be a literal, and the values fill its `?` places.
  Rows query(std::string_view sql, const auto&... values) { return Rows(*this, sql, values...); }
  void run(std::string_view sql, const auto&... values) { query(sql, values...).next(); }
  /// The first column of the first row, or 0 if there is none.
  std::int64_t integer(std::string_view sql, const auto&... values) {
    Rows rows = query(sql, values...);
    return rows.next() ? rows.integer(0) : 0;
  }
  void runScript(const char* sql);

  /// All of `work` is on the disk when this returns, and none of it when this throws.
  void transact(const std::function<void()>& work);

  /// Keeps closing from folding a write-ahead log into the file.
  void leaveLogAlone();

  /// Whether the file begins as SQLite's do. Reading it any other way would drop this process's locks on it.
  bool hasSqliteHeader();

  const std::string& name() const { return name_; }

 private:
  struct Release {
    void operator()(sqlite3* connection) const;
    void operator()(sqlite3_stmt* statement) const;
  };

  void check(int result) const;
  sqlite3_stmt* prepared(std::string_view sql);

  std::string name_;
  std::recursive_mutex mutex_;
  std::unique_ptr<sqlite3, Release> connection_;
  std::map<std::string_view, std::unique_ptr<sqlite3_stmt, Release>> statements_;
};

}  // namespace courselab
