#include <fmt/format.h>

#include "core/store/scores.hpp"
#include "tests/app/server/served.hpp"

namespace courselab::test {
namespace {

using Durability = ServerTest;

TEST_F(Durability, EveryAcknowledgedScoreSurvivesAKill) {
  constexpr int writers = 4;
  std::mutex mutex;
  std::map<std::int64_t, std::string> acknowledged;
  const Json honest = honestRun("");
  for (int round = 0; round < 3; ++round) {
    Served server(database);
    std::vector<std::jthread> threads(writers);
    for (int writer = 0; writer < writers; ++writer) {
      threads[writer] = std::jthread([&, writer, run = honest] mutable {
        for (int sent = 0; sent < 2000; ++sent) {
          run["name"] = fmt::format("{}/{}/{}", round, writer, sent);
          const Reply reply = server.post(run);
          if (reply.status != 200) break;
          const std::scoped_lock lock(mutex);
          acknowledged[reply.json()["id"]] = jsonText(run["name"]);
          if (acknowledged.size() == (round + 1) * 40UZ) server.process.stop(SIGKILL);
        }
      });
    }
  }
  ASSERT_GE(acknowledged.size(), 120);
  Store store(database, IfMissing::Fail);
  for (const auto& [id, name] : acknowledged) EXPECT_THAT(storedRun(store, id).value().text, HasSubstr(name));
  EXPECT_EQ(store.integer("SELECT integrity_check = 'ok' FROM pragma_integrity_check"), 1);
}

TEST_F(Durability, AFullDiskIsAnsweredWithAFailureAndLosesNothing) {
  std::int64_t stored = 0;
  {
    // A cap on the size of its files stands in for a full disk.
    const Served server(database, {}, {"sh", "-c", "trap '' XFSZ; ulimit -f 2000; exec \"$@\"", "sh"});
    Reply reply;
    while (stored < 1000 && (reply = server.post(bareScore(stored))).status == 200) ++stored;
    EXPECT_EQ(reply.status, 503);
    EXPECT_THAT(reply.body, testing::Not(HasSubstr("scores.db")));
    EXPECT_THAT(server.process.err(), AllOf(HasSubstr("scores.db"), HasSubstr("free space")));
    EXPECT_EQ(server.top()[0]["distance"], stored - 1);
  }
  const Served again(database);
  EXPECT_EQ(again.post(bareScore(1)).json()["id"], stored + 1);
}

TEST_F(Durability, AnOrderlyStopLeavesOneFile) {
  Served server(database);
  server.post(bareScore(1));
  EXPECT_EQ(server.process.stop(SIGINT).status, 0);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
  EXPECT_EQ(Served(database).top().size(), 1);
}

}  // namespace
}  // namespace courselab::test
