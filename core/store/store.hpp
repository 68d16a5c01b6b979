#pragma once

#include "core/store/database.hpp"

namespace courselab {

inline constexpr int storeVersion = 1;

/// Courselab's database: scores (scores.hpp) and moderators' decisions (decisions.hpp). Several processes may have it
/// open. A file of a later version, or one that is not ours, is refused and left as it was.
class Store : public Database {
 public:
  Store(const Path& path, IfMissing ifMissing);

 private:
  bool isBlank();
  void checkVersion();
};

/// Whether this is an SQLite database, ours or not, as opposed to a file of runs.
bool isDatabaseFile(const Path& path);

}  // namespace courselab
