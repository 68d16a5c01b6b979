#pragma once

#include <CLI/CLI.hpp>
#include <memory>
#include <string_view>
#include <vector>

namespace courselab::cli {

enum class Status { Fine = 0, Found = 1, CouldNotRun = 2 };

/// One command: its members are its options. An Error that escapes `run` is printed and gives status 2.
struct Command {
  virtual ~Command() = default;
  virtual void addOptions(CLI::App& app) = 0;
  virtual Status run() = 0;
};

struct CommandInfo {
  /// "trace diff" is the command `diff` in the group `trace`.
  std::string_view name;
  std::string_view summary;
  /// Command lines, one a line.
  std::string_view examples;
  std::unique_ptr<Command> (*make)() = nullptr;
};

std::vector<CommandInfo>& commandTable();

/// A constant of this type in a command's file puts the command in the table.
template <class Type>
struct Registered {
  explicit Registered(CommandInfo info) {
    info.make = []() -> std::unique_ptr<Command> { return std::make_unique<Type>(); };
    commandTable().push_back(info);
  }
};

}  // namespace courselab::cli
