#pragma once

#include "app/server/ranking.hpp"
#include "app/server/site.hpp"

namespace courselab::server {

inline constexpr std::size_t maxBodyBytes = 16 << 20;
inline constexpr std::size_t defaultRequestsPerMinute = 30'000;
/// Each further piece of this size in a body counts as one more request.
inline constexpr std::size_t bytesPerRequest = 16 << 10;

struct HttpOptions {
  std::string host = "127.0.0.1";
  /// 0 takes any free port.
  int port = 8080;
  /// For each address; 0 is no limit. Unless it is set, the default holds for every address but this machine's.
  std::optional<std::size_t> requestsPerMinute;
  /// A client's address is the last one in X-Forwarded-For.
  bool behindProxy = false;
  /// Sites whose pages may call the API.
  std::vector<std::string> allowedOrigins;
  /// Told of each failure on the server's side, from any thread.
  std::function<void(std::string_view)> onFailure;
};

class HttpServer {
 public:
  /// Takes the port, or throws an Error.
  explicit HttpServer(HttpOptions options);
  ~HttpServer();

  int port() const;
  std::string url() const;

  /// Returns after `stop`, once the requests under way are answered.
  void serve(const Site& site, Ranking& ranking);
  /// Call it once, from any thread or a signal handler.
  void stop();

 private:
  class Routes;
  std::unique_ptr<Routes> routes_;
};

}  // namespace courselab::server
