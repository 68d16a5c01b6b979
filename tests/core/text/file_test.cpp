#include <sys/resource.h>

#include <bit>
#include <csignal>

#include "tests/support/checks.hpp"
#include "tests/support/files.hpp"

namespace courselab::test {
namespace {

TEST(File, KeepsItsOldContentWhenTheNewDoesNotFit) {
  const ScratchFolder folder;
  const Path file = folder.write("rules.json", "old");
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit small{1000, usual.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &small);
  const std::string problem = errorOf([&] { writeFile(file, std::string(5000, 'x')); });
  setrlimit(RLIMIT_FSIZE, &usual);
  EXPECT_THAT(problem, HasSubstr("rules.json: cannot be written"));
  EXPECT_EQ(fileText(file), "old");
  EXPECT_EQ(std::ranges::distance(std::filesystem::directory_iterator(folder.path())), 1);
}

TEST(File, StaysALinkAndStaysPrivate) {
  namespace fs = std::filesystem;
  const ScratchFolder folder;
  const Path file = folder.write("a", "old");
  fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink(file, folder.path() / "link");
  writeFile(folder.path() / "link", "new");
  EXPECT_EQ(fileText(file), "new");
  EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
  EXPECT_THAT(errorOf([&] { readFile(file, 2); }), HasSubstr("over the limit"));
  EXPECT_THAT(errorOf([&] { readFile(folder.path(), 9); }), HasSubstr("cannot be read"));
}

RC_GTEST_PROP(JsonText, ReadsBackEveryDouble, (std::uint64_t bits)) {
  const auto number = std::bit_cast<double>(bits * 0x9E3779B97F4A7C15);
  RC_PRE(std::isfinite(number));
  RC_ASSERT(Json::parse(jsonText(number)).get<double>() == number);
}

TEST(JsonText, IsAsShortAsJavaScripts) {
  EXPECT_EQ(jsonText({20000.0, 0.1, 1e23, 5e-324, "\xFF\"\n"}), "[20000,0.1,1e+23,5e-324,\"\uFFFD\\\"\\n\"]");
}

}  // namespace
}  // namespace courselab::test
