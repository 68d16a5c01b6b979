#include "core/store/stored_runs.hpp"

#include "core/audit/run_parser.hpp"
#include "core/store/scores.hpp"

namespace courselab {
namespace {

class StoredRuns : public RunArchive {
 public:
  StoredRuns(const Path& path, KnownGames& games) : store_(path, IfMissing::Fail) { addStoredGames(store_, games); }

  std::vector<Row> rowsAfter(std::uint64_t number) override {
    std::vector<Row> rows;
    for (StoredRun& run : storedRunsAfter(store_, static_cast<std::int64_t>(number))) {
      rows.push_back({static_cast<std::uint64_t>(run.id), std::move(run.text), !run.accepted});
    }
    return rows;
  }

  std::string textOf(std::uint64_t number) override {
    return storedRun(store_, static_cast<std::int64_t>(number)).value_or(StoredRun()).text;
  }

 private:
  Store store_;
};

}  // namespace

std::shared_ptr<RunArchive> openStoredRuns(const Path& path, KnownGames& games) {
  return isDatabaseFile(path) ? std::make_shared<StoredRuns>(path, games) : nullptr;
}

void forEachStoredRun(const Path& path, KnownGames& games, const RunVisitor& visit) {
  StoredRuns archive(path, games);
  for (auto rows = archive.rowsAfter(0); !rows.empty(); rows = archive.rowsAfter(rows.back().number)) {
    for (const auto& [number, text, refused] : rows) {
      RunRecord record{.run = parseRun(text, games), .place = {.line = number, .refused = refused}};
      if (!visit(record)) return;
    }
  }
}

}  // namespace courselab
