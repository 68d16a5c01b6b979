// Files as released versions wrote them. They are never regenerated: a later release must open them as they are.

#include "core/sim/track.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/process.hpp"

namespace courselab::test {
namespace {

TEST(ReleasedFiles, StillOpenWhole) {
  const std::string folder = "tests/data/released/";
  EXPECT_EQ(runCli({"course", "2027-01-03", "--rules", folder + "rules-1.json", "--json"}).json()["rulesId"],
            "ff0ae1616634abfd");
  EXPECT_EQ(runCli({"audit", folder + "run-1.json", "--json"}).json()["verdict"], "verified");
  EXPECT_EQ(runCli({"trace", "diff", folder + "trace-1.jsonl", "--json"}).json()["same"], true);
  EXPECT_EQ(loadTrack(folder + "track-1.json").heightAt(0.9), 0.68);
}

TEST(ReleasedFiles, OfALaterVersionAreRefusedUntouched) {
  const ScratchFolder folder;
  const auto later = [&](const std::string& name) {
    std::string text = fileText("tests/data/released/" + name);
    return folder.write(name, text.replace(text.find("/1\""), 2, "/2"));
  };
  const std::string rules = later("rules-1.json");
  const std::string before = fileText(rules);
  EXPECT_EQ(runCli({"fix", "2027-01-20", "--rules", rules, "--in-place"}).status, 2);
  EXPECT_EQ(fileText(rules), before);
  EXPECT_THAT(runCli({"replay", later("run-1.json")}).err, HasSubstr("courselab-run/2"));
  EXPECT_THAT(runCli({"trace", "diff", later("trace-1.jsonl")}).err, HasSubstr("courselab-trace/2"));
  EXPECT_THAT(errorOf([&] { loadTrack(later("track-1.json")); }), HasSubstr("courselab-track/1"));
}

}  // namespace
}  // namespace courselab::test
