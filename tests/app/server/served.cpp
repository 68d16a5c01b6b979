#include "tests/app/server/served.hpp"

#include <httplib.h>

namespace courselab::test {

std::string Reply::summary() const {
  const Json answer = json();
  std::string text = std::to_string(status) + " " + answer.value("verdict", "error");
  for (const Json& finding : answer.value("findings", Json::array())) text += " " + finding["code"].get<std::string>();
  return text;
}

Reply Served::request(const std::string& method, const std::string& path, const std::string& body,
                      const Headers& headers) const {
  std::signal(SIGPIPE, SIG_IGN);
  httplib::Request request;
  request.method = method;
  request.path = path;
  request.body = body;
  request.headers.insert(headers.begin(), headers.end());
  const httplib::Result result = httplib::ClientImpl("127.0.0.1", port).send(request);
  if (!result) return {};
  return {result->status, result->body, {result->headers.begin(), result->headers.end()}};
}

Json Served::top() const {
  return get("/api/ranking?seed=" + std::to_string(today())).json()["top"];
}

Seed today() {
  static const Seed seed = standInGame()->rules().seed.today();
  return seed;
}

Json honestRun(const std::string& name, double seconds, const GamePtr& game) {
  Run run = playedRun(*makeCourse(game, today()), std::vector(static_cast<std::size_t>(seconds * 50), 20.0));
  run.name = name;
  return Json::parse(runText(run));
}

Json bareScore(double distance, double elapsed) {
  return {{"distance", distance}, {"seed", today()}, {"elapsed", elapsed}};
}

}  // namespace courselab::test
