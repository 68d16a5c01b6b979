// bench_server [RUNS [CONNECTIONS]]: how many three-minute recordings a second `courselab serve` verifies and stores
// on loopback, with its default options, and how soon it then answers readers. The database is in the temporary folder,
// so set TMPDIR to measure a disk.

#include <fmt/format.h>
#include <httplib.h>

#include <atomic>

#include "core/audit/synthetic/clock.hpp"
#include "core/store/scores.hpp"
#include "tests/app/server/running_server.hpp"
#include "tests/app/server/synthetic_player.hpp"
#include "tests/bench/stopwatch.hpp"

namespace courselab::test {
namespace {

constexpr double runSeconds = 180;

/// Runs that last the whole three minutes, each as the text that follows its name.
std::vector<std::string> makeRuns(const SyntheticClock& clock) {
  constexpr std::size_t wanted = 50;
  const CoursePtr course = makeCourse(standInGame(), standInGame()->rules().seed.today());
  std::vector<std::string> runs;
  Dice dice(1, 0);
  for (int tries = 0; runs.size() < wanted && tries < 20'000; ++tries) {
    const std::vector<double> frames = clock.frames(runSeconds, course->rules().physics.dtCap * 1000, dice);
    const Run run = playedRun(*course, frames, 0.5 + (tries % 40 * 0.1));
    if (run.recording.frames.size() == frames.size()) runs.push_back(runText(run).substr(1));
  }
  if (runs.empty()) throw std::runtime_error("the synthetic player does not last three minutes on today's course");
  return runs;
}

/// The median wait for one request at a time, in ms.
double waitFor(httplib::Client& client, const std::string& path) {
  std::vector<double> waits(200);
  for (double& wait : waits) {
    httplib::Result result;
    wait = 1000 * secondsOf([&] { result = client.Get(path); });
    if (!result || result->status != 200) throw std::runtime_error("no answer to " + path);
  }
  return percentile(waits, 0.5);
}

std::string timeReading(int port) {
  httplib::Client client("127.0.0.1", port);
  client.set_keep_alive(true);
  const Json board = Json::parse(client.Get("/api/ranking").value().body);
  const std::string ghost = fmt::format("/api/ghost?seed={}&id={}", board["seed"].dump(), board["top"][0]["id"].dump());
  return fmt::format("top ten {:.2f} ms, a ghost {:.2f} ms, the page {:.2f} ms", waitFor(client, "/api/ranking"),
                     waitFor(client, ghost), waitFor(client, "/"));
}

void measure(std::string_view title, const SyntheticClock& clock, int count, int connections) {
  const std::vector<std::string> runs = makeRuns(clock);
  const ScratchFolder folder;
  RunningServer server(folder.path() / "scores.db");
  std::atomic<int> next = 0;
  std::atomic<int> verified = 0;
  std::vector<double> waits(count);

  const double seconds = secondsOf([&] {
    std::vector<std::jthread> clients(connections);
    for (std::jthread& thread : clients) {
      thread = std::jthread([&] {
        httplib::Client client("127.0.0.1", server.port);
        client.set_keep_alive(true);
        client.set_tcp_nodelay(true);
        for (int index = next++; index < count; index = next++) {
          const std::string body = fmt::format(R"({{"name":"player {}",{})", index, runs[index % runs.size()]);
          httplib::Result result;
          waits[index] = 1000 * secondsOf([&] { result = client.Post("/api/ranking", body, "application/json"); });
          if (result && result->body.starts_with(R"({"verdict":"verified")")) ++verified;
        }
      });
    }
  });

  const std::string reading = timeReading(server.port);
  server.process.stop(SIGKILL);
  Store store(folder.path() / "scores.db", IfMissing::Fail);
  if (verified != count || storedRunCount(store) != count)
    throw std::runtime_error("a run was not verified and stored");

  fmt::println("{:<22}{:>6} kB{:>8.0f} a second   median {:.1f} ms, 99th percentile {:.1f} ms; {}", title,
               runs.front().size() / 1000, count / seconds, percentile(waits, 0.5), percentile(waits, 0.99), reading);
}

}  // namespace
}  // namespace courselab::test

int main(int argc, char** argv) try {
  const int count = argc > 1 ? std::clamp(std::stoi(argv[1]), 1, 100'000) : 3000;
  const int connections = argc > 2 ? std::clamp(std::stoi(argv[2]), 1, 100) : 8;
  fmt::println("{} three-minute recordings over {} connections", count, connections);
  courselab::test::measure("60 Hz, 0.1 ms steps", {}, count, connections);
  courselab::test::measure("60 Hz, unrounded", {.unrounded = true}, count, connections);
  courselab::test::measure("144 Hz, 0.1 ms steps", {.hz = 144}, count, connections);
} catch (const std::exception& error) {
  fmt::println(stderr, "bench_server: {}", error.what());
  return 2;
}
