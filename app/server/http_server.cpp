#include "app/server/http_server.hpp"

#include <fmt/format.h>
#include <httplib.h>

#include "app/server/rate_limit.hpp"
#include "core/text/error.hpp"

namespace courselab::server {
namespace {

using httplib::Request;
using httplib::Response;
using Endpoint = Answer (Ranking::*)(const Call&);

// An open connection holds a thread, so idle ones are closed soon.
constexpr std::size_t threads = 128;
constexpr std::size_t waitingConnections = 4096;
constexpr int idleSeconds = 1;
constexpr std::size_t usualBodyBytes = 1 << 20;

Language languageOf(const Request& request) {
  return request.get_param_value("lang") == "ja" ? Language::Japanese : Language::English;
}

void send(const Answer& answer, Response& response) {
  response.status = answer.status;
  response.set_content(jsonText(answer.body) + '\n', "application/json");
  if (answer.status == 429) response.set_header("Retry-After", "60");
}

Message reasonFor(int status) {
  switch (status) {
    case 404:
      return Message("server.notFound");
    case 413:
      return Message("server.tooLarge", maxBodyBytes >> 20);
    default:
      return Message("server.badRequest");
  }
}

/// The library's own choice, SO_REUSEPORT, would let a second server take half of the first one's requests.
void keepPortToOneServer(socket_t socket) {
#ifdef _WIN32
  httplib::set_socket_opt(socket, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, 1);
#else
  httplib::set_socket_opt(socket, SOL_SOCKET, SO_REUSEADDR, 1);
#endif
}

}  // namespace

class HttpServer::Routes : public httplib::Server {
 public:
  explicit Routes(HttpOptions chosen)
      : options(std::move(chosen)), rate_(options.requestsPerMinute.value_or(defaultRequestsPerMinute)) {
    new_task_queue = [] { return new httplib::ThreadPool(threads, threads, waitingConnections); };
    set_socket_options(keepPortToOneServer);
    set_tcp_nodelay(true);
    set_keep_alive_timeout(idleSeconds);
    set_payload_max_length(maxBodyBytes);
    set_default_headers({{"Cache-Control", "no-cache"},
                         {"X-Content-Type-Options", "nosniff"},
                         {"Content-Security-Policy", "default-src 'self'; script-src 'self' blob:; img-src data:"}});
    set_error_handler([](const Request& request, Response& response) {
      if (response.body.empty())
        send(refusal(response.status, reasonFor(response.status), languageOf(request)), response);
    });
    // The cause may name the server's files, so only the operator is told it.
    set_exception_handler([this](const Request& request, Response& response, const std::exception_ptr& failure) {
      try {
        std::rethrow_exception(failure);
      } catch (const std::exception& error) {
        options.onFailure(error.what());
      }
      send(refusal(503, Message("server.failed"), languageOf(request)), response);
    });
    set_post_routing_handler([this](const Request& request, Response& response) {
      if (!isAllowedOrigin(request)) return;
      response.set_header("Access-Control-Allow-Origin", request.get_header_value("Origin"));
      response.set_header("Access-Control-Allow-Headers", "Content-Type");
      response.set_header("Vary", "Origin");
    });
  }

  void addFile(const std::string& path, const std::string& name, const std::string& content) {
    const std::string type = httplib::detail::find_content_type(name, {}, "text/plain") + "; charset=utf-8";
    Get(path, [&content, type](const Request&, Response& response) { response.set_content(content, type); });
  }

  void addGet(const std::string& path, Ranking& ranking, Endpoint endpoint) {
    Get(path, [this, &ranking, endpoint](const Request& request, Response& response) {
      send(answer(request, {}, ranking, endpoint), response);
    });
  }

  /// Reads the body itself, because the library refuses a long one that is labelled as a form, as curl labels all.
  void addPost(const std::string& path, Ranking& ranking, Endpoint endpoint) {
    Options(path, [](const Request&, Response& response) { response.status = 204; });
    Post(path,
         [this, &ranking, endpoint](const Request& request, Response& response, const httplib::ContentReader& read) {
           std::string body;
           body.reserve(std::min<std::size_t>(request.get_header_value_u64("Content-Length"), usualBodyBytes));
           const auto append = [&](const char* data, std::size_t size) {
             body.append(data, size);
             return true;
           };
           const bool whole =
               request.is_multipart_form_data() ? read([](const auto&) { return true; }, append) : read(append);
           if (whole) {
             send(answer(request, std::move(body), ranking, endpoint), response);
           } else if (response.status < 400) {
             response.status = 400;
           }
         });
  }

  HttpOptions options;

 private:
  bool isAllowedOrigin(const Request& request) const {
    return std::ranges::contains(options.allowedOrigins, request.get_header_value("Origin"));
  }

  /// Over plain HTTP, browsers say so outright only to this machine. Elsewhere their Origin tells, unless a proxy may
  /// have rewritten the Host that it is compared with.
  bool isFromAnotherSite(const Request& request) const {
    if (request.has_header("Sec-Fetch-Site")) return request.get_header_value("Sec-Fetch-Site") != "same-origin";
    return !options.behindProxy && request.has_header("Origin") &&
           !request.get_header_value("Origin").ends_with("://" + request.get_header_value("Host"));
  }

  std::string addressOf(const Request& request) const {
    const auto lines = options.behindProxy ? request.get_header_value_count("X-Forwarded-For") : 0;
    if (lines == 0) return request.remote_addr;
    constexpr std::size_t longest = 64;
    const std::string chain = request.get_header_value("X-Forwarded-For", "", lines - 1);
    return chain.substr(chain.find_last_of(", ") + 1, longest);
  }

  bool admit(const Request& request, std::size_t bytes) {
    const std::string address = addressOf(request);
    const bool local = address.starts_with("127.") || address.starts_with("::ffff:127.") || address == "::1";
    return (local && !options.requestsPerMinute) || rate_.admit(address, 1 + (bytes / bytesPerRequest), Clock::now());
  }

  Answer answer(const Request& request, std::string body, Ranking& ranking, Endpoint endpoint) {
    const Language language = languageOf(request);
    // Otherwise any site that a player visits could post scores to a server on their own machine or network.
    if (request.method == "POST" && isFromAnotherSite(request) && !isAllowedOrigin(request)) {
      return refusal(403, Message("server.otherSite"), language);
    }
    if (!admit(request, body.size())) return refusal(429, Message("server.tooOften"), language);
    return (ranking.*endpoint)({request.get_param_value("seed"), request.get_param_value("id"),
                                request.get_param_value("ticket"), std::move(body), language});
  }

  RateLimit rate_;
};

HttpServer::HttpServer(HttpOptions options) : routes_(std::make_unique<Routes>(std::move(options))) {
  const std::string& host = routes_->options.host;
  int& port = routes_->options.port;
  const int asked = port;
  if (asked == 0) port = routes_->bind_to_any_port(host);
  if (asked == 0 ? port < 0 : !routes_->bind_to_port(host, port)) throw Error("server.cannotListen", host, asked);
}

HttpServer::~HttpServer() = default;

int HttpServer::port() const {
  return routes_->options.port;
}

std::string HttpServer::url() const {
  const std::string& host = routes_->options.host;
  return fmt::format("http://{}:{}/", host.contains(':') ? "[" + host + "]" : host, port());
}

void HttpServer::serve(const Site& site, Ranking& ranking) {
  routes_->addPost("/api/ranking", ranking, &Ranking::submit);
  routes_->addPost("/api/ticket", ranking, &Ranking::startTicket);
  routes_->addPost("/api/ticket/stop", ranking, &Ranking::stopTicket);
  routes_->addGet("/api/ranking", ranking, &Ranking::top);
  routes_->addGet("/api/ghost", ranking, &Ranking::ghost);
  routes_->addFile("/", "index.html", site.at("index.html"));
  for (const auto& [name, content] : site) routes_->addFile("/" + name, name, content);
  routes_->listen_after_bind();
}

void HttpServer::stop() {
  routes_->stop();
  routes_->decommission();  // in case it has not begun to listen
}

}  // namespace courselab::server
