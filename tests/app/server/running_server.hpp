#pragma once

#include <thread>

#include "tests/support/process.hpp"

namespace courselab::test {

/// `courselab serve` on a free port of this machine. It is killed with the object.
class RunningServer {
 public:
  /// `launcher` is a command that the server's own command line is appended to.
  explicit RunningServer(const Path& database, const std::vector<std::string>& options = {},
                         std::vector<std::string> launcher = {})
      : process(commandLine(database, options, std::move(launcher))) {
    for (int tries = 0; !process.out().ends_with('\n'); ++tries) {
      if (!process.err().empty() || tries == 3000) throw std::runtime_error("no server: " + process.err());
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    const Json started = Json::parse(process.out());
    url = started["url"];
    port = started["port"];
  }

  Process process;
  std::string url;
  int port = 0;

 private:
  static std::vector<std::string> commandLine(const Path& database, const std::vector<std::string>& options,
                                              std::vector<std::string> words) {
    words.insert(words.end(),
                 {builtProgram("courselab"), "serve", "--json", "--port", "0", "--db", pathText(database)});
    words.insert(words.end(), options.begin(), options.end());
    return words;
  }
};

}  // namespace courselab::test
