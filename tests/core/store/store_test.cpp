#include <thread>

#include "core/audit/run_parser.hpp"
#include "core/store/decisions.hpp"
#include "core/store/group_commit.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/files.hpp"
#include "tests/support/random_rules.hpp"

namespace courselab::test {
namespace {

using testing::ElementsAre;

constexpr Seed day = 20270103;

struct StoreTest : testing::Test {
  ScratchFolder folder;
  Path path = folder.path() / "scores.db";
  Store store{path, IfMissing::Create};
  KnownGames games;

  Submission score(std::string name, double distance, bool accepted = true) const {
    courselab::Run run{.name = std::move(name), .seed = day, .distance = distance, .elapsed = 1000};
    stampRun(run, standInGame()->rules().seed.beginning(*dayOf(day)) + std::chrono::hours(1));
    return {run, judgeRun(run, games), accepted};
  }

  Receipt add(Submission submission, std::int64_t evidenceBytes = maxEvidenceBytes) {
    return addRuns(store, std::array{&submission}, evidenceBytes).front();
  }

  std::vector<std::string> board() {
    std::vector<std::string> names;
    for (const BoardRow& row : topRuns(store, day)) names.push_back(row.name);
    return names;
  }
};

TEST_F(StoreTest, RanksOneDaysTenLongestWithTheEarlierFirst) {
  for (int i = 0; i < 12; ++i) add(score(std::to_string(i), i == 11 ? 10 : i));
  add(score("refused", 99, false));
  Submission otherDay = score("other day", 99);
  otherDay.run.seed = day + 1;
  add(otherDay);
  EXPECT_THAT(board(), ElementsAre("10", "11", "9", "8", "7", "6", "5", "4", "3", "2"));
}

TEST_F(StoreTest, StoresARepeatedUploadOnceButEveryNamelessScore) {
  const Receipt first = add(score("a", 5));
  const Receipt again = add(score("a", 5));
  EXPECT_TRUE(again.repeated);
  EXPECT_EQ(again.id, first.id);
  EXPECT_EQ(again.findings, first.findings);
  add(score("", 4));
  add(score("", 4));
  EXPECT_THAT(board(), ElementsAre("a", "", ""));
}

TEST_F(StoreTest, HoldsAllThatIsNeededToRepeatAVerdict) {
  const GamePtr game = makeGame(randomRules(7));
  games.add(game);
  storeGame(store, *game);
  storeGame(store, *game);
  Submission sent = score("'); DROP TABLE runs; --", 1);
  sent.run.id = "the client's";
  sent.run.rules = game->id(day);
  sent.run.recording = randomRecording(7, 500);
  sent.run.serverSeconds = 12.5;
  addRuns(store, std::array{&sent});

  Store later(path, IfMissing::Fail);
  KnownGames known;
  addStoredGames(later, known);
  const courselab::Run read = parseRun(storedRun(later, 1)->text, known);
  EXPECT_EQ(read.id, "1");
  EXPECT_EQ(read, sent.run);
  EXPECT_EQ(judgeRun(read, known).outcome->runner, judgeRun(sent.run, games).outcome->runner);
  EXPECT_EQ(later.integer("SELECT count(*) FROM games"), 1);
}

TEST_F(StoreTest, DropsTheOldestEvidenceAndNeverAScore) {
  add(score("kept", 1));
  for (int i = 0; i < 10; ++i) add(score("refused", i, false), (3 * leastEvidenceBytes) + 5);
  std::vector<std::int64_t> ids;
  for (auto runs = storedRunsAfter(store, 0, 1); !runs.empty(); runs = storedRunsAfter(store, ids.back(), 1)) {
    ids.push_back(runs.back().id);
  }
  EXPECT_THAT(ids, ElementsAre(1, 9, 10, 11));
  EXPECT_EQ(storedRunCount(store), 4);
}

TEST_F(StoreTest, FollowsDecisionsMadeOnAnotherConnection) {
  add(score("cheat", 9));
  add(score("", 5));
  Store moderator(path, IfMissing::Fail);
  const auto keyOf = [&](int id) { return runKey(parseRun(storedRun(moderator, id)->text, games)); };
  decide(moderator, keyOf(1), Decision::Remove, "forged");
  add(score("cheat", 9));
  EXPECT_THAT(board(), ElementsAre(""));
  decide(moderator, keyOf(2), Decision::Hold, "");
  decide(moderator, keyOf(1), Decision::Undecided, "間違い");
  EXPECT_THAT(board(), ElementsAre("cheat"));

  const auto history = decisionHistory(store, keyOf(1));
  ASSERT_EQ(history.size(), 2);
  EXPECT_EQ(history[0].decision, Decision::Remove);
  EXPECT_EQ(history[1].note, "間違い");
  EXPECT_EQ(currentDecisions(store).at(keyOf(1)).decision, Decision::Undecided);
  EXPECT_THAT(errorOf([&] { store.run("DELETE FROM decisions"); }), HasSubstr("append-only"));
}

TEST_F(StoreTest, AppliesADecisionToARunThatArrivesLater) {
  decide(store, runKey(score("from a file", 9).run), Decision::Remove, "");
  add(score("from a file", 9));
  EXPECT_THAT(board(), ElementsAre());
}

TEST_F(StoreTest, GivesEachThreadItsOwnReceipt) {
  GroupCommit writer(store);
  std::vector<std::jthread> threads(8);
  for (int number = 0; std::jthread& thread : threads) {
    thread = std::jthread([&, name = std::to_string(number++)] {
      for (int distance = 0; distance < 20; ++distance) {
        Submission sent = score(name, distance);
        const Receipt receipt = writer.add(sent);
        EXPECT_EQ(parseRun(storedRun(store, receipt.id)->text, games), sent.run);
      }
    });
  }
  threads.clear();
  EXPECT_EQ(storedRunCount(store), 160);
}

TEST_F(StoreTest, LosesNothingWhenFullAndGoesOnAfterwards) {
  add(score("before", 1));
  GroupCommit writer(store);
  Submission large = score("large", 2);
  large.run.recording = randomRecording(1, 20'000);
  store.run("PRAGMA max_page_count = 1");
  EXPECT_THAT(errorOf([&] { writer.add(large); }), AllOf(HasSubstr("scores.db"), HasSubstr("free space")));
  EXPECT_THAT(board(), ElementsAre("before"));
  store.run("PRAGMA max_page_count = 100000");
  writer.add(large);
  EXPECT_THAT(board(), ElementsAre("large", "before"));
}

TEST(StoreFile, OfVersionOneOpensWhole) {
  const ScratchFolder folder;
  Store store(folder.write("copy.db", fileText("tests/data/released/scores-1.db")), IfMissing::Fail);
  KnownGames games;
  addStoredGames(store, games);
  std::vector<std::string> seen;
  for (const StoredRun& stored : storedRunsAfter(store, 0)) {
    const courselab::Run run = parseRun(stored.text, games);
    seen.push_back(run.name + " " + std::string(verdictName(judgeRun(run, games).verdict())));
    for (const DecisionEntry& entry : decisionHistory(store, runKey(run))) seen.back() += " " + entry.note;
  }
  EXPECT_THAT(seen, ElementsAre("はるか verified", "Kenta unverified", "fast rejected", "removed unverified 記録なし"));
  EXPECT_THAT(topRuns(store, day), ElementsAre(testing::Field(&BoardRow::id, 2), testing::Field(&BoardRow::id, 1)));
}

TEST(StoreFile, IsRefusedUntouchedUnlessItIsOursAndOfThisVersion) {
  const ScratchFolder folder;
  Store(folder.path() / "later.db", IfMissing::Create).run("PRAGMA user_version = 2");
  Database(folder.path() / "foreign.db", IfMissing::Create).run("CREATE TABLE theirs (x)");
  folder.write("runs.csv", "seed,distance,elapsed\n");
  folder.write("byte", "x");
  for (const auto& [name, cause] : {std::pair("later.db", "version 2"),
                                    {"foreign.db", "not a Courselab database"},
                                    {"runs.csv", "not a Courselab database"},
                                    {"byte", "not a Courselab database"}}) {
    const Path path = folder.path() / name;
    const std::string before = fileText(path);
    EXPECT_THAT(errorOf([&] { const Store store(path, IfMissing::Create); }), AllOf(HasSubstr(name), HasSubstr(cause)));
    EXPECT_TRUE(fileText(path) == before) << name;
    EXPECT_EQ(isDatabaseFile(path), path.extension() == ".db");
  }
  EXPECT_THAT(errorOf([&] { const Store store(folder.path() / "none.db", IfMissing::Fail); }), HasSubstr("none.db"));
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 4);
}

}  // namespace
}  // namespace courselab::test
