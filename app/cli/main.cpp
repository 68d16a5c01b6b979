// CLI11's non-template code is compiled here once, not in every command.
#include <CLI/CLI.hpp>
#include <CLI/impl/App_inl.hpp>
#include <CLI/impl/Argv_inl.hpp>
#include <CLI/impl/Config_inl.hpp>
#include <CLI/impl/Encoding_inl.hpp>
#include <CLI/impl/ExtraValidators_inl.hpp>
#include <CLI/impl/Formatter_inl.hpp>
#include <CLI/impl/Option_inl.hpp>
#include <CLI/impl/Split_inl.hpp>
#include <CLI/impl/StringTools_inl.hpp>
#include <CLI/impl/TypeTools_inl.hpp>
#include <CLI/impl/Validators_inl.hpp>
#include <algorithm>
#include <cstdio>
#include <ranges>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

#include "app/cli/command.hpp"
#include "app/cli/output.hpp"

namespace courselab::cli {

std::vector<CommandInfo>& commandTable() {
  static std::vector<CommandInfo> table;
  return table;
}

namespace {

CLI::App* addCommand(CLI::App& program, const CommandInfo& info) {
  CLI::App* parent = &program;
  std::string name(info.name);
  if (const auto space = name.find(' '); space != std::string::npos) {
    const std::string group = name.substr(0, space);
    name.erase(0, space + 1);
    parent = program.get_subcommand_no_throw(group);
    if (parent == nullptr) parent = program.add_subcommand(group)->require_subcommand(1);
    const std::string others = parent->get_description();
    parent->description(fmt::format("{}{}{}: {}", others, others.empty() ? "" : "\n", name, info.summary));
  }
  std::string footer = "Examples:";
  for (const auto line : std::views::split(info.examples, '\n'))
    footer += fmt::format("\n  {}", std::string_view(line));
  return parent->add_subcommand(name, std::string(info.summary))->footer(footer);
}

Status runProgram(int argc, char** argv) {
  CLI::App program("Courselab: see, replay, audit and repair the courses of a daily-seeded runner.", "courselab");
  program.set_version_flag("--version", COURSELAB_VERSION);
  program.require_subcommand(0, 1);
  program.get_formatter()->enable_footer_formatting(false);
  program.footer("Exit status: 0 fine, 1 something was found, 2 the command could not run.");

  std::ranges::sort(commandTable(), {}, &CommandInfo::name);
  std::vector<std::pair<CLI::App*, std::unique_ptr<Command>>> commands;
  for (const CommandInfo& info : commandTable()) {
    const auto& [app, command] = commands.emplace_back(addCommand(program, info), info.make());
    command->addOptions(*app);
  }

  try {
    program.parse(argc, program.ensure_utf8(argv));
  } catch (const CLI::ParseError& error) {
    return program.exit(error) == 0 ? Status::Fine : Status::CouldNotRun;
  }
  for (const auto& [app, command] : commands) {
    if (app->parsed()) return command->run();
  }
  fmt::print(stderr, "{}", program.help());
  return Status::CouldNotRun;
}

}  // namespace
}  // namespace courselab::cli

int main(int argc, char** argv) {
  using namespace courselab::cli;
#ifdef _WIN32
  // Text mode would end the input at a byte 0x1A and double the returns in CSV.
  for (std::FILE* stream : {stdin, stdout}) _setmode(_fileno(stream), _O_BINARY);
#endif
  try {
    const Status status = runProgram(argc, argv);
    if (std::fflush(stdout) != 0) throw std::runtime_error("the output could not be written. Check the free space.");
    return static_cast<int>(status);
  } catch (const std::bad_alloc&) {
    printNote("there is not enough memory for this. Free some, or give a smaller input.");
    return static_cast<int>(Status::CouldNotRun);
  } catch (const std::exception& error) {
    printNote(error.what());
    return static_cast<int>(Status::CouldNotRun);
  }
}
