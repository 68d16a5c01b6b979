#pragma once

#include "tests/app/server/running_server.hpp"
#include "tests/app/server/synthetic_player.hpp"
#include "tests/support/checks.hpp"

namespace courselab::test {

using Headers = std::vector<std::pair<std::string, std::string>>;

struct Reply {
  /// 0 when no answer came.
  int status = 0;
  std::string body;
  std::multimap<std::string, std::string> headers;

  Json json() const { return Json::parse(body); }
  /// The status, the verdict and the findings' codes, as "422 rejected over-speed".
  std::string summary() const;
};

/// A server and a client for it.
struct Served : RunningServer {
  using RunningServer::RunningServer;

  Reply request(const std::string& method, const std::string& path, const std::string& body = {},
                const Headers& headers = {{"Content-Type", "application/json"}}) const;
  Reply get(const std::string& path) const { return request("GET", path); }
  Reply post(const Json& run, const std::string& query = {}) const {
    return request("POST", "/api/ranking" + query, jsonText(run));
  }
  Json top() const;
};

/// Fixed for the whole test, in case it runs across midnight.
Seed today();

/// Up to `seconds` of honest play today at 50 Hz.
Json honestRun(const std::string& name, double seconds = 10, const GamePtr& game = standInGame());
Json bareScore(double distance, double elapsed = 1000);

struct ServerTest : testing::Test {
  ScratchFolder folder;
  Path database = folder.path() / "scores.db";
};

}  // namespace courselab::test
