#include "core/trace/trace_file.hpp"

#include <fmt/format.h>

#include <ranges>

#include "core/trace/outline.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/scripts.hpp"

namespace courselab::test {
namespace {

Trace parsed(const std::string& text) {
  return parseTrace(text, "t", standInRules().seed);
}

std::vector<double> valuesIn(const std::string& text) {
  return outlinesOf(parsed(text)).front().values();
}

TEST(PastedValues, ComeFromEveryConsole) {
  for (const char* text : {
           "[0.86,0.5,1.5e-7]",
           "0.86\r\n0.5\r\n\r\n1.5E-7\r\n",
           "\uFEFFDraws of 2027-01-03 (v1.5.2)\n0,86;0,5;1,5e-7",
           "index,value\n0,0.86\n1,0.5\n2,1.5e-7",
           "０．８６、0.5、1.5e-7",
           R"(["0.86", "0.5", "1.5e-7"])",
           // Chrome
           "game.js:12 0.86\nVM77:1 0.5\n12:30:05.125 game.js:12 1.5e-7",
           "(3) [0.86, 0.5, …]\n0: 0.86\n1: 0.5\n2: 1.5e-7\nlength: 3\n[[Prototype]]: Array(0)",
           "Array(3)\n[0 … 2]\n0\n: \n0.86\n1\n: \n0.5\n2\n: \n1.5e-7\nlength\n: \n3",
           // Firefox
           "0.86 debugger eval code:1:9\n0.5 game.js:1:1\n1.5e-7 game.min.js:1:30210",
           "Array(3) [ 0.86, 0.5, … ]\n\u200B0: 0.86\n\u200B1: 0.5\n2: 1.5e-7\nlength: 3\n<prototype>: Array []",
           // Safari
           "[Log] 0.86 (game.js, line 1)\n[Log] 0.5 (game.js, line 1)\n[Log] 1.5e-7 (game.js, line 12)",
           "< [0.86, 0.5, 1.5e-7] (3) = $1",
           "Array (3) = $2\n0 0.86\n1 0.5\n2 1.5e-7\nArray Prototype",
           // Node.js
           "Float64Array(3) [\n  \x1B[33m0.86\x1B[39m,  \x1B[33m0.5\x1B[39m,\n  1.5e-7,\n  ... 1 more item\n]",
           "│ (index) │ Values │\n│ 0 │ 0.86 │\n│ 1 │ 0.5 │\n│ 2 │ 1.5e-7 │",
           R"({"values": [0.86, 0.5, 1.5e-7]})",
       }) {
    EXPECT_EQ(valuesIn(text), (std::vector{0.86, 0.5, 1.5e-7})) << text;
  }
}

TEST(PastedValues, KeepThoseRoundedToWholeNumbers) {
  for (const char* text : {"[0, 0.25, 1, 0.3, 0]", "0\n0.25\n1\n0.3\n0", "0: 0\n1: 0.25\n2: 1\n3: 0.3\n4: 0\nlength: 5",
                           "[\n  0, 0.25,\n  1, 0.3, 0\n]"}) {
    EXPECT_EQ(valuesIn(text), (std::vector<double>{0, 0.25, 1, 0.3, 0})) << text;
  }
}

TEST(PastedValues, WithAGapOrAStrangerAreRefused) {
  EXPECT_THAT(errorOf([] { parsed("[0.1, 0.2, …, 0.9]"); }), HasSubstr("left values out"));
  EXPECT_THAT(errorOf([] { parsed("0: 0.1\n1: 0.2\n100: 0.3"); }), HasSubstr("line 3: the console left values out"));
  EXPECT_THAT(errorOf([] { parsed("\n0.1\n16.7\n"); }), HasSubstr("t: line 3: 16.7 is no draw"));
  EXPECT_THAT(errorOf([] { parsed("[0.1, 7, 0.2]"); }), HasSubstr("7 is no draw"));
  for (const char* text : {"[NaN, 0.1]", "[0.1, null]", "0.1\nN/A", "0.1\n#DIV/0!", "[0.1, undefined, 0.2]"}) {
    EXPECT_THAT(errorOf([&] { parsed(text); }), HasSubstr("is no draw")) << text;
  }
  EXPECT_THAT(errorOf([] { parsed("hello"); }), HasSubstr("no values"));
}

constexpr const char* everyEvent = R"({"format":"courselab-trace/1","seed":20270103}
{"value":0.5,"label":"a \"}","site":"game.js:1"}
{"segment":0,"boxes":[{"x0":0,"x1":2,"top":1,"bottom":0.5,"kind":"hazard","label":"spike"}]}
{"frame":0,"ms":16.5,"state":{"x":1,"y":-2}}
{"unseeded":true,"site":"game.js:2"}
{"restart":true}
{"segment":0}
)";

TEST(TraceFile, IsWrittenAsItWasRead) {
  EXPECT_EQ(traceText(parsed(everyEvent)), everyEvent);
}

TEST(TraceFile, IsReadHoweverItWasSaved) {
  Json events = Json::array();
  std::string logged = "\xEF\xBB\xBFMy phone\r\n\r\n";
  for (const auto line : std::views::split(std::string_view(everyEvent), '\n')) {
    if (line.empty()) continue;
    events.push_back(Json::parse(line));
    logged += fmt::format("VM1:3 {} debugger eval code:1:9\r\n\r\n", std::string_view(line));
  }
  for (const std::string& text : {events.dump(), events.dump(2), logged})
    EXPECT_EQ(traceText(parsed(text)), everyEvent);
  EXPECT_EQ(traceText(parsed("{\"Seed\":\"2027/1/3\"}\n{\"VALUE\":\"0.5\",\"label\":null,\"more\":1}")),
            "{\"format\":\"courselab-trace/1\",\"seed\":20270103}\n{\"value\":0.5}\n");
}

TEST(TraceFile, ErrorsGiveTheLineAndTheRemedy) {
  const std::string header = "{\"format\":\"courselab-trace/1\",\"seed\":1}\n{\"value\":0.5}\n";
  for (const auto& [rest, words] : std::initializer_list<std::pair<const char*, const char*>>{
           {R"({"value":0.)", "t: line 3: the event ends before"},
           {R"({"value":0.5,})", "t: line 3: this is not valid JSON"},
           {R"("value":0.5})", "t: line 3: this is not valid JSON"},
           {R"({"value":"x"})", "line 3: value must be a number"},
           {R"({"segment":-1})", "line 3: segment must be a whole number"},
           {R"({"segment":1,"boxes":[{"x1":1}]})", "line 3: x0 must be a number"},
           {R"({"colour":1})", "line 3: this is no event"},
           {R"({"seed":2})", "line 3: a second header gives another seed"},
           {R"({"format":"courselab-trace/2"})", "later release"},
       }) {
    EXPECT_THAT(errorOf([&] { parsed(header + rest); }), HasSubstr(words));
  }
  EXPECT_THAT(errorOf([] { parsed(R"({"format":"courselab-trace/1","seed":1})"); }), HasSubstr("has no events"));
}

}  // namespace
}  // namespace courselab::test
