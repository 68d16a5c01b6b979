#include "tests/support/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace courselab::test {

Process::Process(std::vector<std::string> command, std::string_view input) {
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, folder_.write("in", input).c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, folder_.write("out", "").c_str(), O_WRONLY, 0);
  posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, folder_.write("err", "").c_str(), O_WRONLY, 0);
  std::vector<char*> words(command.size() + 1);
  std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
  const int error = posix_spawnp(&id_, words.front(), &streams, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&streams);
  if (error != 0) throw std::system_error(error, std::generic_category(), command.front());
}

Finished Process::wait() {
  int status = 0;
  if (id_ != 0) waitpid(std::exchange(id_, 0), &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), out(), err()};
}

Finished Process::stop(int signal) {
  if (id_ != 0) kill(id_, signal);
  return wait();
}

std::string builtProgram(std::string_view name) {
  return pathText(std::filesystem::read_symlink("/proc/self/exe").parent_path() / name);
}

Finished runCli(std::vector<std::string> arguments, std::string_view input) {
  arguments.insert(arguments.begin(), builtProgram("courselab"));
  return Process(std::move(arguments), input).wait();
}

}  // namespace courselab::test
