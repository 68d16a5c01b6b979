#include <fmt/format.h>

#include <ranges>

#include "tests/support/checks.hpp"
#include "tests/support/process.hpp"

namespace courselab::test {
namespace {

std::vector<Path> docPages() {
  std::vector<Path> pages = {"README.md", "README.ja.md"};
  for (const auto& entry : std::filesystem::directory_iterator("docs")) {
    if (entry.path().extension() == ".md") pages.push_back(entry.path());
  }
  return pages;
}

std::vector<std::string> linesIn(const std::string& text) {
  return std::views::split(text, '\n') | std::ranges::to<std::vector<std::string>>();
}

/// Runs the lines in order, in a folder that looks like the project's root. Status 1 only means that something was
/// found.
void expectCommandsRun(const std::vector<std::string>& commands, const Path& page) {
  const ScratchFolder root;
  const Path programs = Path(builtProgram("courselab")).parent_path();
  for (const char* folder : {"app", "core", "docs", "tests"}) {
    std::filesystem::create_directory_symlink(std::filesystem::absolute(folder), root.path() / folder);
  }
  std::filesystem::create_directory(root.path() / "build");
  std::filesystem::create_directory_symlink(programs, root.path() / "build/bin");
  for (const std::string& command : commands) {
    const Finished result =
        Process({"bash", "-o", "pipefail", "-c", R"(cd "$0" && PATH=$0/build/bin:$PATH && eval "$1")",
                 pathText(root.path()), command})
            .wait();
    EXPECT_LE(result.status, 1) << page << ": " << command << '\n' << result.err;
  }
}

TEST(Docs, ShowCommandsThatRun) {
  std::size_t count = 0;
  for (const Path& page : docPages()) {
    std::vector<std::string> commands;
    bool inBlock = false;
    bool continued = false;
    for (const std::string& line : linesIn(fileText(page))) {
      if (line.starts_with("```")) {
        inBlock = line == "```sh";
      } else if (inBlock && !line.starts_with("./run")) {  // which is what runs this test
        if (!continued) commands.emplace_back();
        commands.back() += line + '\n';
        continued = line.ends_with('\\');
      }
    }
    expectCommandsRun(commands, page);
    count += commands.size();
  }
  EXPECT_GT(count, 20);
}

TEST(Docs, LinkOnlyToFilesThatExist) {
  for (const Path& page : docPages()) {
    const std::string text = fileText(page);
    for (auto at = text.find("]("); at != std::string::npos; at = text.find("](", at + 1)) {
      const std::string target = text.substr(at + 2, text.find_first_of(")#", at) - at - 2);
      EXPECT_TRUE(target.contains("://") || std::filesystem::exists(page.parent_path() / target) || target.empty())
          << page << ": " << target;
    }
  }
}

TEST(Docs, ListEveryCommandAndEachHasAnExample) {
  const std::string reference = fileText("docs/commands.md");
  const std::string help = runCli({"--help"}).out;
  int listed = 0;
  for (const std::string& line : linesIn(help.substr(help.find("SUBCOMMANDS")))) {
    if (!line.starts_with("  ") || line[2] == ' ') continue;
    const std::string name = line.substr(2, line.find(' ', 2) - 2);
    EXPECT_THAT(reference, HasSubstr("| `" + name));
    const Finished own = runCli(name == "trace" ? std::vector<std::string>{name, "diff", "--help"}
                                                : std::vector<std::string>{name, "--help"});
    EXPECT_THAT(own.out, AllOf(HasSubstr("Examples:"), HasSubstr("courselab " + name)));
    ++listed;
  }
  EXPECT_GE(listed, 10);
}

}  // namespace
}  // namespace courselab::test
