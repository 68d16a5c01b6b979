#include <atomic>
#include <csignal>

#include "app/cli/command.hpp"
#include "app/cli/game_options.hpp"
#include "app/cli/output.hpp"
#include "app/server/http_server.hpp"

namespace courselab::cli {
namespace {

/// While it lives, Ctrl+C ends the server in good order, which leaves the database as a single file.
class StopOnSignal {
 public:
  explicit StopOnSignal(server::HttpServer& http) {
    running = &http;
    handleWith([](int) {
      handleWith(SIG_DFL);
      if (server::HttpServer* once = running.exchange(nullptr)) once->stop();
    });
  }
  StopOnSignal(const StopOnSignal&) = delete;
  StopOnSignal& operator=(const StopOnSignal&) = delete;
  ~StopOnSignal() { handleWith(SIG_DFL); }

 private:
  static void handleWith(void (*handler)(int)) {
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, handler);
  }

  static inline std::atomic<server::HttpServer*> running;
};

struct ServeCommand : Command {
  server::HttpOptions options{.onFailure = printNote};
  std::string database = "courselab.db";
  GameOptions gameOptions;
  bool requireRecording = false;
  bool json = false;

  void addOptions(CLI::App& app) override {
    app.add_option("--port", options.port, "The port, or 0 for any free one (default: 8080)")
        ->check(CLI::Range(0, 65535).description(""))
        ->type_name("N");
    app.add_option("--host", options.host, "The address to listen on (default: 127.0.0.1, this machine only)")
        ->type_name("ADDRESS");
    app.add_option("--db", database, "The database, made if it is not there (default: courselab.db)")
        ->type_name("FILE");
    gameOptions.addTo(app);
    app.add_flag("--require-recording", requireRecording, "Take only runs with a recording that replays");
    app.add_option("--rate", options.requestsPerMinute,
                   fmt::format("Requests a minute from one address, or 0 for no limit (default: {}, and no limit "
                               "for this machine)",
                               server::defaultRequestsPerMinute))
        ->check(CLI::Range(0, 1'000'000'000).description(""))
        ->type_name("N");
    app.add_flag("--behind-proxy", options.behindProxy, "Take a client's address from X-Forwarded-For");
    app.add_option("--allow-origin", options.allowedOrigins, "A site whose pages may call the API; may be repeated")
        ->type_name("URL");
    addJsonFlag(app, json);
  }

  Status run() override {
    server::addServerStrings();
    // Browsers send an origin without the slash that an address bar shows.
    for (std::string& origin : options.allowedOrigins) origin.erase(origin.find_last_not_of('/') + 1);
    const GamePtr game = gameOptions.load();
    const server::Site site = server::siteOf(*game);
    server::HttpServer http(options);
    server::Ranking ranking(pathFromText(database), {game, gameOptions.given(), requireRecording});
    const StopOnSignal stopOnSignal(http);
    if (json) {
      printJson({{"url", http.url()}, {"port", http.port()}, {"rulesId", game->unpatchedId()}});
    } else {
      fmt::println("Serving {}\nPlay at {}\nScores go to {}. Ctrl+C stops.", rulesTitle(*game), http.url(),
                   printable(database));
    }
    std::fflush(stdout);
    http.serve(site, ranking);
    return Status::Fine;
  }
};

const Registered<ServeCommand> serveCommand({
    .name = "serve",
    .summary = "Serve the playable page and a ranking that replays every recording",
    .examples = "courselab serve\ncourselab serve --port 8080 --db scores.db --rules my.rules.json --require-recording",
});

}  // namespace
}  // namespace courselab::cli
