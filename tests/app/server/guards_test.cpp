#include "app/server/http_server.hpp"
#include "app/server/rate_limit.hpp"
#include "tests/app/server/served.hpp"

namespace courselab::test {
namespace {

using Guards = ServerTest;
using namespace std::chrono_literals;

TEST_F(Guards, ExplainABadRequestAndOfferNothingElse) {
  const Served server(database);
  for (const char* body : {"", "{", "[]", "null", "{\"name\":\"\xFF\",\"seed\":1,\"distance\":1,\"elapsed\":1}"}) {
    EXPECT_EQ(server.request("POST", "/api/ranking", body).summary(), "400 invalid malformed") << body;
  }
  EXPECT_EQ(server.get("/api/ranking?seed=soon").summary(), "400 error");
  EXPECT_EQ(server.get("/api/ranking").status, 200);
  EXPECT_EQ(server.get("/scores.db").summary(), "404 error");
  EXPECT_EQ(server.request("DELETE", "/api/ranking?id=1").status, 404);
  EXPECT_TRUE(server.url.starts_with("http://127.0.0.1:"));
}

TEST_F(Guards, TakeABodyUpToTheLimitWhateverItsLabel) {
  const Served server(database);
  std::string body = jsonText(bareScore(1));
  body.resize(server::maxBodyBytes, ' ');
  EXPECT_EQ(
      server.request("POST", "/api/ranking", body, {{"Content-Type", "application/x-www-form-urlencoded"}}).status,
      200);
  const Reply over = server.request("POST", "/api/ranking", body + ' ');
  EXPECT_EQ(over.status, 413);
  EXPECT_THAT(over.body, HasSubstr("16 MiB"));
}

TEST_F(Guards, LimitTheRateOfEachAddress) {
  const Served direct(database, {"--rate", "2"});
  const Served proxied(database, {"--rate", "2", "--behind-proxy"});
  const auto from = [](const Served& server, const std::string& chain) {
    return server.request("GET", "/api/ranking", "", {{"X-Forwarded-For", chain}}).status;
  };
  for (const int status : {200, 200, 429}) {
    EXPECT_EQ(from(direct, "192.0.2." + std::to_string(status)), status);
    EXPECT_EQ(from(proxied, std::to_string(status) + ", 192.0.2.1"), status);
  }
  EXPECT_EQ(from(proxied, "192.0.2.2"), 200);
  EXPECT_EQ(direct.get("/").status, 200);
}

TEST_F(Guards, LetOnlyTheNamedSitesPost) {
  const Served server(database, {"--allow-origin", "https://game.example/"});
  const auto from = [&](const std::string& method, const std::string& origin) {
    return server.request(method, "/api/ranking", jsonText(bareScore(1)),
                          {{"Origin", origin}, {"Sec-Fetch-Site", "cross-site"}});
  };
  EXPECT_EQ(from("POST", "https://other.example").status, 403);
  EXPECT_EQ(from("POST", "https://game.example").status, 200);
  EXPECT_TRUE(from("OPTIONS", "https://game.example").headers.contains("Access-Control-Allow-Origin"));
  EXPECT_FALSE(from("OPTIONS", "https://other.example").headers.contains("Access-Control-Allow-Origin"));
}

TEST_F(Guards, TellAnotherSiteByItsOriginWhenTheBrowserSaysNoMore) {
  const Served server(database);
  const auto from = [&](const std::string& origin) {
    return server.request("POST", "/api/ranking", jsonText(bareScore(1)), {{"Origin", origin}}).status;
  };
  EXPECT_EQ(from("http://other.example"), 403);
  EXPECT_EQ(from("null"), 403);
  EXPECT_EQ(from("http://127.0.0.1:" + std::to_string(server.port)), 200);
}

TEST_F(Guards, RefuseAPortThatIsTakenAndAFileThatIsNotOurs) {
  const Served server(database);
  const Finished second = runCli({"serve", "--port", std::to_string(server.port), "--db", pathText(database)});
  EXPECT_EQ(second.status, 2);
  EXPECT_THAT(second.err, HasSubstr("--port"));
  const Finished foreign = runCli({"serve", "--port", "0", "--db", folder.write("notes.txt", "my notes")});
  EXPECT_EQ(foreign.status, 2);
  EXPECT_EQ(fileText(folder.path() / "notes.txt"), "my notes");
}

TEST(RateLimit, RenewsEachMinute) {
  server::RateLimit limit(10);
  const auto start = server::Clock::now();
  EXPECT_TRUE(limit.admit("a", 10, start));
  EXPECT_FALSE(limit.admit("a", 1, start + 59s));
  EXPECT_TRUE(limit.admit("a", 1, start + 60s));
}

TEST(Tickets, TimeARunToItsFirstStopAndForgetTheOldest) {
  server::Tickets tickets(2);
  const auto start = server::Clock::now();
  const std::string oldest = tickets.issue(start);
  const std::string stopped = tickets.issue(start);
  const std::string running = tickets.issue(start);
  EXPECT_TRUE(tickets.stop(stopped, start + 30s));
  EXPECT_TRUE(tickets.stop(stopped, start + 40s));
  EXPECT_EQ(tickets.redeem(stopped, start + 90s), 30);
  EXPECT_EQ(tickets.redeem(stopped, start + 90s), std::nullopt);
  EXPECT_EQ(tickets.redeem(running, start + 90s), 90);
  EXPECT_EQ(tickets.redeem(oldest, start + 90s), std::nullopt);
}

}  // namespace
}  // namespace courselab::test
