#include "core/course/game.hpp"
#include "core/rules/rules_file.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/files.hpp"
#include "tests/support/random_rules.hpp"

namespace courselab::test {
namespace {

Json standInWith(const char* pointer, const char* value) {
  Json document = Json::parse(standInRulesText());
  document[Json::json_pointer(pointer)] = Json::parse(value);
  return document;
}

std::string idWith(const char* pointer, const char* value, Seed day = 20270103) {
  return Game(rulesFromJson(standInWith(pointer, value))).id(day);
}

TEST(Rules, ThatMakeNoSenseAreRefusedByField) {
  for (const auto& [pointer, value, message] : std::initializer_list<std::array<const char*, 3>>{
           {"/stages", "[]", "stages: has 0 entries"},
           {"/stages/2/from", "150", "stages[2].from: the distance 150 does not come after 150"},
           {"/stages/21/length", "[0.001, 1]", "could make a course of over 200000 segments"},
           {"/terrain/wallWidth", "100000", "stages[0].length: is so short"},
           {"/stages/0/gapSize", "[3, 1]", "stages[0].gapSize: runs from 3 down to 1"},
           {"/speed/1", "[600, 0]", "speed[1]: is 0"},
           {"/speed", "[[0, 0.01]]", "speed: could make a run last over"},
           {"/limits/maxDistance", "1e300", "limits.maxDistance"},
           {"/physics/gravity", "\"fast\"", "physics.gravity: is \"fast\". Give a number"},
           {"/physics/airJumps", "1.5", "physics.airJumps: is 1.5. Give a whole number"},
           {"/terrain", "{}", "terrain.runway: is missing"},
           {"/draws/0", "\"rise\"", "draws: \"length\" is listed 0 times"},
           {"/seed/xor", "\"golden\"", "seed.xor"},
           {"/patches", R"({"20270230": {}})", "patches: \"20270230\" is not a day"},
           {"/patches", R"({"20270103": {"0": {"rise": 1}}})", "patches.20270103.0.rise: is 1"},
           {"/patches", R"({"20270103": {"0": {"gap": 0}}})", "patches.20270103.0.gap"},
           {"/patches", R"({"20270103": {}, "2027-01-03": {}})", "patched twice"},
           {"/format", "\"courselab-rules/2\"", "a later Courselab"}}) {
    EXPECT_THAT(errorOf([&] { rulesFromJson(standInWith(pointer, value)); }), HasSubstr(message));
  }
}

TEST(Rules, FilesAreExplainedByNameAndPlace) {
  const ScratchFolder folder;
  const auto problem = [&](std::string_view text) { return errorOf([&] { loadRules(folder.write("r.json", text)); }); };
  EXPECT_THAT(problem("{\n  \"a\": 1,,\n}"), HasSubstr("r.json: line 2, column 10"));
  EXPECT_THAT(problem(R"({"a": 1, "a": 2})"), HasSubstr("given twice"));
  EXPECT_THAT(problem(std::string(100'000, '[')), HasSubstr("nested over 64"));
  EXPECT_THAT(problem("[1]"), HasSubstr("is not a rules file"));
  EXPECT_EQ(loadRules(folder.write("marked.json", "\xEF\xBB\xBF" + std::string(standInRulesText()))), standInRules());
}

TEST(RulesId, NeverChanges) {
  EXPECT_EQ(standInGame()->id(20270103), "4c77df9a238607f5");
  EXPECT_EQ(idWith("/patches", R"({"20270103": {"7": {"gapSize": 0.25}}})"), "aa35d0fdd9751fe4");
}

TEST(RulesId, CoversPlayOnThatDayAndNothingElse) {
  const std::string plain = standInGame()->id(20270103);
  EXPECT_EQ(idWith("/name", "\"Other\""), plain);
  EXPECT_EQ(idWith("/stages/3/name", "\"Depot\""), plain);
  EXPECT_EQ(idWith("/comment", "\"ours\""), plain);
  EXPECT_EQ(idWith("/patches", R"({"20270104": {"0": {"rise": 0}}})"), plain);
  EXPECT_NE(idWith("/patches", R"({"20270103": {"0": {"rise": 0}}})"), plain);
  EXPECT_NE(idWith("/draws/-", "\"cloud\""), plain);
  EXPECT_NE(idWith("/seed/xor", "0"), plain);

  const Json numbers = Json::parse(standInRulesText()).flatten();
  for (const auto& [pointer, value] : numbers.items()) {
    if (!value.is_number() || pointer == "/speed/0/0" || pointer.starts_with("/seed") || pointer == "/limits/maxSpeed")
      continue;
    const double changed = value.get<double>() + (pointer == "/physics/airJumps" ? 1 : 1e-9);
    EXPECT_NE(idWith(pointer.c_str(), jsonText(changed).c_str()), plain) << pointer;
  }
}

RC_GTEST_PROP(Rules, ReadBackAsWritten, (std::uint32_t seed)) {
  RC_ASSERT(rulesFromJson(parseJson(jsonText(rulesToJson(randomRules(seed))))) == randomRules(seed));
}

}  // namespace
}  // namespace courselab::test
