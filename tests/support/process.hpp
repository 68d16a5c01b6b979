#pragma once

#include <csignal>
#include <string>
#include <vector>

#include "tests/support/files.hpp"

namespace courselab::test {

struct Finished {
  /// The exit status, or 128 plus the signal.
  int status = 0;
  std::string out;
  std::string err;

  Json json() const { return Json::parse(out); }
};

/// A program started without a shell. It is killed with the object.
class Process {
 public:
  explicit Process(std::vector<std::string> command, std::string_view input = {});
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process() { stop(SIGKILL); }

  /// What it has printed so far.
  std::string out() const { return fileText(folder_.path() / "out"); }
  std::string err() const { return fileText(folder_.path() / "err"); }

  Finished wait();
  Finished stop(int signal);

 private:
  ScratchFolder folder_;
  int id_ = 0;
};

/// The path of a program built beside this test.
std::string builtProgram(std::string_view name);

/// Runs `courselab` to its end.
Finished runCli(std::vector<std::string> arguments, std::string_view input = {});

}  // namespace courselab::test
