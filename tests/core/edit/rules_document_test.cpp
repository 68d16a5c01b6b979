#include "core/edit/rules_document.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <set>

#include "core/edit/recovery.hpp"
#include "core/edit/reshaping.hpp"
#include "core/edit/rules_text.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/process.hpp"
#include "tests/support/random_rules.hpp"

namespace courselab::test {
namespace {

std::vector<std::string> keysOf(const Json& object) {
  std::vector<std::string> keys;
  for (const auto& item : object.items()) keys.push_back(item.key());
  return keys;
}

TEST(RulesText, LaysOutTheStandInAsItsFileIs) {
  EXPECT_EQ(rulesText(standInRules(), Json::parse(standInRulesText())), standInRulesText());
}

RC_GTEST_PROP(RulesText, ReadsBackAsTheSameRulesFromAnyOriginal, (std::uint32_t first, std::uint32_t second)) {
  Rules before = randomRules(first);
  before.patches[20270103][first % 5]["rise"] = 0.5;
  Rules after = randomRules(second);
  after.patches[20270103 + (second % 2)][second % 5]["length"] = 0.1 + 0.2;
  RC_ASSERT(rulesFromJson(parseJson(rulesText(after, rulesToJson(before)))) == after);
}

TEST(RulesDocument, KeepsKeyOrderUnknownKeysAndEachStagesNotes) {
  const ScratchFolder folder;
  Json original = {{"note", "ours"}, {"patches", {{"2027-01-03", {{"4", {{"rise", 0.5}}}}}}}};
  for (const Json plain = Json::parse(standInRulesText()); const auto& [key, value] : plain.items())
    original.emplace(key, Json(value));
  original["physics"]["coyote"] = 0.1;
  original["stages"][2]["music"] = "market.ogg";
  original["seed"]["xor"] = 2654435769U;
  const Path file = folder.write("rules.json", jsonText(original));

  RulesDocument document(file);
  Rules rules = document.rules();
  rules.physics.jump = 17;
  rules.stages[2].name = "Market";
  removeStage(rules, 1);
  rules.patches[20270103][5]["length"] = 0;
  document.save(rules, file);

  const Json saved = Json::parse(fileText(file));
  EXPECT_EQ(keysOf(saved), keysOf(original));
  EXPECT_EQ(saved["physics"]["coyote"], 0.1);
  EXPECT_EQ(saved["stages"][1]["music"], "market.ogg");
  EXPECT_EQ(saved["seed"]["xor"], 2654435769U);
  EXPECT_EQ(loadRules(file), rules);
}

TEST(RulesDocument, KeepsWhatEachSaveReplaces) {
  const ScratchFolder folder;
  const Path file = folder.write("rules.json", "not rules");
  RulesDocument document;
  Rules rules = standInRules();
  for (const double jump : {17, 18, 18, 19}) {
    rules.physics.jump = jump;
    document.save(rules, file);
  }
  const auto versions = earlierVersions(file);
  ASSERT_EQ(versions.size(), 2);
  EXPECT_EQ(loadRules(versions[0]).physics.jump, 17);
  EXPECT_EQ(loadRules(versions[1]).physics.jump, 18);
  EXPECT_EQ(std::ranges::distance(std::filesystem::directory_iterator(versionsFolder(file))), 3);
}

TEST(RulesDocument, IsWholeWheneverItsWriterIsKilled) {
  const ScratchFolder folder;
  const Path file = folder.write("rules.json", standInRulesText());
  for (int round = 0; round < 40; ++round) {
    std::array<int, 2> acknowledgements{};
    ASSERT_EQ(pipe(acknowledgements.data()), 0);
    const pid_t writer = fork();
    if (writer == 0) {
      RulesDocument document(file);
      for (Rules rules = document.rules();;) {
        ++rules.physics.jump;
        document.save(rules, file);
        if (write(acknowledgements[1], &rules.physics.jump, sizeof(double)) < 0) _exit(1);
      }
    }
    close(acknowledgements[1]);
    double saved = 0;
    ASSERT_EQ(read(acknowledgements[0], &saved, sizeof saved), sizeof saved);
    usleep(round * 137);
    kill(writer, SIGKILL);
    waitpid(writer, nullptr, 0);
    while (read(acknowledgements[0], &saved, sizeof saved) > 0) {
    }
    close(acknowledgements[0]);
    EXPECT_GE(loadRules(file).physics.jump, saved);
  }
  std::set<double> kept;
  for (const Path& version : earlierVersions(file)) kept.insert(loadRules(version).physics.jump);
  EXPECT_GE(kept.size(), loadRules(file).physics.jump - standInRules().physics.jump);
}

TEST(RulesEditor, MakesOneStepOfAGestureAndRefusesNonsense) {
  RulesEditor editor;
  Rules rules = editor.rules();
  for (const double gravity : {49, 48, 47}) {
    rules.physics.gravity = gravity;
    editor.preview(Message("edit.reload"), rules);
  }
  rules.physics.gravity = 0;
  EXPECT_THAT(errorOf([&] { editor.preview(Message("edit.reload"), rules); }), HasSubstr("physics.gravity"));
  editor.commit();
  editor.undo();
  EXPECT_FALSE(editor.unsaved());
  EXPECT_EQ(editor.undoLabel(), nullptr);
  editor.redo();
  EXPECT_EQ(editor.rules().physics.gravity, 47);
}

TEST(Recovery, BringsBackUnsavedWorkUntilItIsSaved) {
  const ScratchFolder folder;
  const Path file = folder.write("rules.json", standInRulesText());
  RulesEditor editor{RulesDocument(file)};
  RecoveryCopy copy(folder.path() / "recovery");
  editor.apply(Message("edit.reload"), randomRules(1));
  copy.follow(editor);

  const RulesEditor restored = restore(findRecovered(folder.path() / "recovery").at(0));
  EXPECT_EQ(restored.rules(), randomRules(1));
  EXPECT_EQ(restored.document().path(), file);
  EXPECT_EQ(fileText(file), standInRulesText());

  editor.save(file);
  copy.follow(editor);
  EXPECT_TRUE(findRecovered(folder.path() / "recovery").empty());
}

}  // namespace
}  // namespace courselab::test
