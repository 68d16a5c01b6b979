#include "app/server/ranking.hpp"

#include "core/audit/run_parser.hpp"
#include "core/rules/rules_file.hpp"
#include "core/store/decisions.hpp"
#include "core/store/scores.hpp"
#include "tests/app/server/served.hpp"
#include "tests/support/random_rules.hpp"

namespace courselab::test {
namespace {

using Ranking = ServerTest;
using testing::Not;
using testing::StartsWith;

Json changed(Json run, const Json& changes) {
  run.merge_patch(changes);
  return run;
}

std::string ticketOf(const Served& server) {
  return "?ticket=" + server.request("POST", "/api/ticket").json()["ticket"].get<std::string>();
}

TEST_F(Ranking, TakesABareScoreAsTheGameDoes) {
  const Served server(database);
  EXPECT_EQ(server.post(bareScore(230, 10)).summary(), "200 unverified no-recording rules-unknown");
  EXPECT_THAT(server.post(bareScore(231, 10)).summary(), StartsWith("422 rejected over-speed"));
  EXPECT_THAT(server.post(bareScore(20001)).summary(), StartsWith("422 rejected over-distance"));
  EXPECT_EQ(server.top(), Json::parse(R"([{"name":"","distance":230,"verdict":"unverified","id":1,"ghost":false}])"));
}

TEST_F(Ranking, ReplaysARecordingBeforeItRanksIt) {
  const Served server(database);
  const Json run = honestRun("<b>あ</b>\"");
  EXPECT_EQ(server.post(run).summary(), "200 verified");
  const Json forged = changed(run, {{"distance", run["distance"].get<double>() + 2}, {"elapsed", 12}});
  EXPECT_EQ(server.post(forged).summary(), "422 rejected distance-mismatch");
  EXPECT_NE(server.post(forged, "?lang=ja").body, server.post(forged).body);
  EXPECT_EQ(server.post(changed(run, {{"rules", "0123456789abcdef"}})).summary(), "422 unverified rules-unknown");
  EXPECT_EQ(server.post(changed(run, {{"rules", nullptr}})).summary(), "422 unverified rules-unknown");
  EXPECT_EQ(server.post(changed(run, {{"presses", {5, 4}}})).summary(), "400 invalid malformed");
  EXPECT_EQ(server.post(run).json()["repeated"], true);

  const Json top = server.top();
  ASSERT_EQ(top.size(), 1);
  EXPECT_EQ(top[0]["name"], run["name"]);
  EXPECT_EQ(top[0]["verdict"], "verified");
  Store store(database, IfMissing::Fail);
  EXPECT_EQ(std::ranges::count(storedRunsAfter(store, 0), false, &StoredRun::accepted), 3);
}

TEST_F(Ranking, RanksOnlyItsOwnRulesAndVouchesForThem) {
  const GamePtr game = makeGame(randomRules(3));
  const Served server(database, {"--rules", folder.write("my.json", jsonText(rulesToJson(game->rules())))});
  EXPECT_EQ(server.post(honestRun("named", 10, game)).summary(), "200 verified");
  EXPECT_EQ(server.post(changed(honestRun("unnamed", 10, game), {{"rules", nullptr}})).summary(), "200 verified");
  EXPECT_EQ(server.post(honestRun("stand-in")).summary(), "422 unverified rules-unknown");
  EXPECT_EQ(runCli({"replay", pathText(database), "--id", "1", "--json"}).json()["distance"],
            honestRun("named", 10, game)["distance"]);
}

TEST_F(Ranking, TrustsNoClientsTimeOrId) {
  const Served server(database);
  const Json tomorrows = changed(bareScore(1, 1), {{"seed", 20990101}, {"submittedAt", "2099-01-01T03:00:00Z"}});
  EXPECT_THAT(server.post(tomorrows).summary(), StartsWith("422 rejected future-seed"));
  const Reply reply =
      server.post(changed(honestRun("a"), {{"id", 1}, {"serverSeconds", 1}, {"submittedAt", "2001-01-01"}}));
  EXPECT_EQ(reply.summary(), "200 verified");
  EXPECT_EQ(reply.json()["id"], 2);
}

TEST_F(Ranking, CanRequireARecordingThatReplays) {
  const Served server(database, {"--require-recording"});
  const Reply bare = server.post(bareScore(1));
  EXPECT_THAT(bare.summary(), StartsWith("422 unverified no-recording"));
  EXPECT_THAT(bare.json()["error"], HasSubstr("only runs with a recording"));
  EXPECT_EQ(server.post(changed(honestRun("a"), {{"checks", {{3, 50, 50}}}})).summary(), "422 suspicious desync");
  EXPECT_EQ(server.post(honestRun("a")).summary(), "200 verified");
}

TEST_F(Ranking, HoldsARunToItsTicketAndCanRepeatTheVerdict) {
  const Served server(database);
  Rules flat = standInRules();
  flat.terrain.runway = 5000;
  const GamePtr game = makeGame(flat);
  const Served other(folder.path() / "flat.db", {"--rules", folder.write("flat.json", jsonText(rulesToJson(flat)))});
  const Json minutes = honestRun("a", 120, game);
  const std::string ticket = ticketOf(other);
  EXPECT_EQ(server.post(minutes, ticket).status, 409);
  EXPECT_EQ(other.request("POST", "/api/ticket/stop" + ticket).status, 200);
  EXPECT_EQ(other.post(minutes, ticket).summary(), "422 rejected elapsed-mismatch");
  EXPECT_EQ(other.post(minutes, ticket).status, 409);
  EXPECT_EQ(other.post(honestRun("b", 1, game), ticketOf(other)).summary(), "200 verified");

  Store store(folder.path() / "flat.db", IfMissing::Fail);
  KnownGames games;
  addStoredGames(store, games);
  EXPECT_EQ(judgeRun(parseRun(storedRun(store, 1)->text, games), games).verdict(), Verdict::Rejected);
}

TEST_F(Ranking, SeesASlowedClockButNotTheTimeSpentTypingAName) {
  Rules flat = standInRules();
  flat.terrain.runway = 5000;
  const GamePtr game = makeGame(flat);
  server::Clock::time_point time;
  server::Ranking ranking(database, {.game = game, .clock = [&] { return time; }});
  const auto minuteOfPlayTaking = [&](int seconds, const std::string& name) {
    const std::string ticket = ranking.startTicket({}).body["ticket"];
    time += std::chrono::seconds(seconds);
    ranking.stopTicket({.ticket = ticket});
    time += std::chrono::minutes(5);
    const auto [status, body] = ranking.submit({.ticket = ticket, .body = jsonText(honestRun(name, 60, game))});
    return Reply{status, jsonText(body)}.summary();
  };
  EXPECT_EQ(minuteOfPlayTaking(87, "a"), "200 verified");
  EXPECT_EQ(minuteOfPlayTaking(89, "b"), "200 suspicious slow-motion");
  EXPECT_EQ(minuteOfPlayTaking(60, "b"), "200 suspicious slow-motion");
}

TEST_F(Ranking, AnswersARetryInTheLanguageAskedFor) {
  const Served server(database);
  const Json score = changed(bareScore(1), {{"name", "a"}});
  server.post(score);
  const Reply again = server.post(score, "?lang=ja");
  EXPECT_EQ(again.json()["repeated"], true);
  EXPECT_THAT(again.body, HasSubstr("記録がない"));
}

TEST_F(Ranking, ServesAGhostAsDistanceAndHeightOnlyWhileItIsOnTheBoard) {
  const Served server(database);
  const Json run = honestRun("a");
  server.post(run);
  const std::string path = "/api/ghost?id=1&seed=" + std::to_string(today());
  const Reply ghost = server.get(path);
  EXPECT_THAT(ghost.body, AllOf(Not(HasSubstr("frames")), Not(HasSubstr("presses"))));
  const Json points = ghost.json()["points"];
  EXPECT_NEAR(points.size(), run["elapsed"].get<double>() * 20, 2);
  EXPECT_EQ(points[1], Json({0.45, 0}));
  EXPECT_NEAR(points.back()[0], run["distance"], 0.01);

  Store moderator(database, IfMissing::Fail);
  decide(moderator, runKey(parseRun(jsonText(run), {})), Decision::Remove, "");
  EXPECT_EQ(server.top().size(), 0);
  EXPECT_EQ(server.get(path).status, 404);
}

}  // namespace
}  // namespace courselab::test
