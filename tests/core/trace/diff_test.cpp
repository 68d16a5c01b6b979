#include <fmt/format.h>

#include <random>

#include "core/random/mulberry32.hpp"
#include "core/trace/diff_report.hpp"
#include "core/trace/trace_file.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/scripts.hpp"

namespace courselab::test {
namespace {

/// What a tracer writes down.
struct Style {
  bool labels = true;
  bool sites = true;
  bool segments = true;
  /// The game's names for its draws are not the rules'.
  bool ownNames = false;
  int decimals = 0;
};

/// A trace of twelve segments, in which faults can be planted. Draws 0 to 6 are the rules', and 7 is a particle's.
struct Planted {
  Seed day = 20270103;
  Style style;
  std::vector<std::vector<int>> orders{12, {0, 1, 2, 3, 4, 5, 6}};
  std::function<double(std::size_t index)> value = stream(day ^ 0x9E3779B9);

  static std::function<double(std::size_t)> stream(std::uint32_t start, std::size_t offset = 0) {
    return [=](std::size_t index) { return drawValue(start, offset + index); };
  }

  TracePtr trace() const {
    std::string text = fmt::format(R"({{"format":"courselab-trace/1","seed":{}}})", day);
    for (std::size_t segment = 0, index = 0; segment < orders.size(); ++segment) {
      for (const int draw : orders[segment]) {
        const double drawn = value(index++);
        Json event = {
            {"value", style.decimals == 0 ? drawn : std::stod(fmt::format("{:.{}f}", drawn, style.decimals))}};
        if (style.labels) event["label"] = style.ownNames || draw == 7 ? fmt::format("r{}", draw) : drawRoleNames[draw];
        if (style.sites) event["site"] = fmt::format("game.js:{}", 40 + draw);
        text += '\n' + jsonText(event);
      }
      if (style.segments) text += fmt::format("\n{{\"segment\":{}}}", segment);
    }
    return std::make_shared<const Trace>(parseTrace(text, "t", {}));
  }
};

const GamePtr& shortGame() {
  static const GamePtr game = makeGame(shortRules());
  return game;
}

std::string verdictOn(TracePtr a, TracePtr b = nullptr, const GamePtr& game = shortGame()) {
  const TraceDiff diff = diffTraces(std::move(a), std::move(b), game);
  if (diff.same()) return "same";
  const Difference& first = diff.differences.front();
  EXPECT_FALSE(first.fix.text(Language::Japanese).empty() || first.what.text(Language::Japanese).empty());
  const DiffRow row = sideBySide(diff)[rowsOf(sideBySide(diff), diff.differences).front()];
  EXPECT_TRUE(row.a == first.eventA || row.b == first.eventB);
  return fmt::format("{} in {} at {}", causeCode(first.cause), first.segment.value_or(0), first.draw.value_or(0));
}

std::vector<Style> namingStyles() {
  std::vector<Style> styles;
  for (const bool segments : {true, false}) {
    styles.insert(
        styles.end(),
        {{true, true, segments}, {true, false, segments}, {false, true, segments}, {true, false, segments, true}});
  }
  return styles;
}

std::string styleText(const Style& style) {
  return fmt::format("labels {}, sites {}, segments {}, own names {}", style.labels, style.sites, style.segments,
                     style.ownNames);
}

TEST(Diff, NamesAFaultOfOrderAtAnyPlaceAgainstTheRulesAndEitherWayAgainstATrace) {
  for (const Style& style : namingStyles()) {
    const Planted clean{.style = style};
    EXPECT_EQ(verdictOn(clean.trace()), "same");
    for (const std::size_t segment : {0, 1, 6, 10}) {
      for (std::size_t slot = 0; slot < 7; ++slot) {
        const auto expect = [&](const char* cause, auto plant) {
          Planted faulty = clean;
          plant(faulty.orders[segment]);
          const std::string wanted = fmt::format("{} in {} at {}", cause, segment, (segment * 7) + slot);
          EXPECT_EQ(verdictOn(faulty.trace()), wanted) << styleText(style);
          EXPECT_EQ(verdictOn(faulty.trace(), clean.trace()), wanted) << styleText(style) << ", as A";
          EXPECT_EQ(verdictOn(clean.trace(), faulty.trace()), wanted) << styleText(style) << ", as B";
        };
        // With neither known names nor segments, the very first draw is all that shows where segments begin.
        if (!style.segments && segment == 0 && slot == 0) continue;
        expect("skipped-draw", [&](auto& order) { order.erase(order.begin() + slot); });
        expect("extra-draw", [&](auto& order) { order.insert(order.begin() + slot, 1 + slot, 7); });
        if (slot < 6) expect("reordered-draws", [&](auto& order) { std::swap(order[slot], order[slot + 1]); });
      }
    }
  }
}

TEST(Diff, GivesTheEarlierOfTwoFaults) {
  Planted two;
  two.orders[3] = {0, 1, 3, 4, 7, 5, 6};
  EXPECT_EQ(verdictOn(two.trace()), "skipped-draw in 3 at 23");
  two.orders[2] = {1, 0, 2, 3, 4, 5};
  EXPECT_EQ(verdictOn(two.trace()), "reordered-draws in 2 at 14");
  two.value = Planted::stream(20270102 ^ 0x9E3779B9);
  EXPECT_EQ(verdictOn(two.trace()), "wrong-day in 0 at 0");
}

TEST(Diff, AFaultInMostSegmentsIsStillTheFault) {
  for (const Style& style : {Style{}, Style{.labels = false}}) {
    Planted faulty{.style = style};
    for (std::size_t segment = 2; segment < 12; ++segment)
      std::swap(faulty.orders[segment][2], faulty.orders[segment][3]);
    EXPECT_EQ(verdictOn(faulty.trace()), "reordered-draws in 2 at 16");
    for (std::size_t segment = 1; segment < 10; ++segment) faulty.orders[segment] = {0, 1, 4, 5, 6};
    EXPECT_EQ(verdictOn(Planted{.style = style}.trace(), faulty.trace()), "skipped-draw in 1 at 9");
  }
}

TEST(Diff, WithoutNamesCountsShowWhatTheyCan) {
  Planted faulty{.style = {false, false}};
  std::swap(faulty.orders[2][0], faulty.orders[2][1]);
  EXPECT_EQ(verdictOn(faulty.trace()), "same");
  faulty.orders[5].push_back(7);
  EXPECT_EQ(verdictOn(faulty.trace()), "extra-draw in 5 at 42");
  faulty.orders[4].erase(faulty.orders[4].begin());
  EXPECT_EQ(verdictOn(faulty.trace()), "skipped-draw in 4 at 34");
  faulty.style.segments = false;
  EXPECT_EQ(verdictOn(faulty.trace()), "same");
}

TEST(Diff, NamesAFaultOfValuesFullOrRoundedAndEitherWay) {
  constexpr std::uint32_t mask = 0x9E3779B9;
  constexpr Seed day = 20280301;
  const auto from = [](std::size_t at, const auto& later) {
    return [=](std::size_t index) { return index < at ? drawValue(day ^ mask, index) : later(index - at); };
  };
  const std::vector<std::pair<const char*, std::function<double(std::size_t)>>> faults = {
      {"same", Planted::stream(day ^ mask)},
      {"wrong-day in 0 at 0", Planted::stream(20280229 ^ mask)},
      {"wrong-day in 0 at 0", Planted::stream(20280201 ^ mask)},
      {"wrong-day in 0 at 0", Planted::stream(20050607 ^ mask)},
      {"missing-xor in 0 at 0", Planted::stream(day)},
      {"missing-xor in 0 at 0", Planted::stream(20280229)},
      {"not-reseeded in 0 at 0", Planted::stream(day ^ mask, 3417)},
      {"not-reseeded in 4 at 28", from(28, Planted::stream(day ^ mask))},
      {"not-reseeded in 4 at 28", from(28, Planted::stream(20280302 ^ mask))},
      {"extra-draw in 4 at 30", from(30, Planted::stream(day ^ mask, 33))},
      {"unknown in 0 at 0", Planted::stream(0x12345678)},
      {"unknown in 0 at 0", [](std::size_t index) { return std::fmod(std::sqrt(2.0 + (index * 10)) * 1000, 1); }},
      {"unknown in 2 at 17", [](std::size_t index) { return index == 17 ? 0.123456 : drawValue(day ^ mask, index); }},
  };
  for (const Style& style : {Style{}, Style{false, false, false}, Style{false, false, true, false, 3}}) {
    const TracePtr clean = Planted{.day = day, .style = {style.labels, style.sites}}.trace();
    for (const auto& [wanted, value] : faults) {
      const TracePtr faulty = Planted{.day = day, .style = style, .value = value}.trace();
      EXPECT_EQ(verdictOn(faulty), wanted) << styleText(style);
      EXPECT_EQ(verdictOn(faulty, clean), wanted) << styleText(style) << ", as A";
      EXPECT_EQ(verdictOn(clean, faulty), wanted) << styleText(style) << ", as B";
    }
  }
}

TEST(Diff, FullValuesShowMore) {
  std::mt19937 other(1);
  EXPECT_EQ(verdictOn(Planted{.value = [&](std::size_t) { return other() * 0x1p-32; }}.trace()),
            "wrong-generator in 0 at 0");
  // An increment that is one too small gives a neighbouring day's first value.
  const auto slipped = [](std::size_t i) {
    return mulberrySteps((20270103 ^ 0x9E3779B9) + ((i + 1) * (mulberryIncrement - 1))).value();
  };
  EXPECT_EQ(verdictOn(Planted{.value = slipped}.trace()), "wrong-generator in 0 at 0");
  const auto right = Planted().value;
  const auto withForeign = [&](std::size_t i) { return i == 9 ? 0.6180339887498949 : right(i < 9 ? i : i - 1); };
  EXPECT_EQ(verdictOn(Planted{.style = {false, false, false}, .value = withForeign}.trace()), "unseeded in 1 at 9");
  const auto reseeded = [&](std::size_t i) { return i < 14 ? right(i) : drawValue(99, i); };
  EXPECT_EQ(verdictOn(Planted{.value = reseeded}.trace()), "not-reseeded in 2 at 14");
}

TEST(Diff, TwoTracesOfAGameThatIsNotTheRulesAreStillDiagnosed) {
  const TracePtr laptop = Planted{.value = Planted::stream(20270103 ^ 0xABCD0123)}.trace();
  EXPECT_EQ(verdictOn(Planted{.value = Planted::stream(20270102 ^ 0xABCD0123)}.trace(), laptop), "wrong-day in 0 at 0");
  EXPECT_EQ(verdictOn(laptop, laptop), "same");
  EXPECT_EQ(verdictOn(Planted{.day = 20270102}.trace(), Planted().trace()), "wrong-day in 0 at 0");
}

TEST(Diff, ALongerOrShorterTraceIsNoDifference) {
  Planted longer;
  longer.orders.resize(200, longer.orders.front());
  EXPECT_EQ(verdictOn(longer.trace()), "same");
  EXPECT_EQ(verdictOn(Planted().trace(), longer.trace()), "same");
  longer.orders[150].pop_back();
  EXPECT_EQ(verdictOn(longer.trace()), "skipped-draw in 150 at 1056");
  Planted cut{.style = {.segments = false}};
  cut.orders.back().resize(3);
  EXPECT_EQ(verdictOn(cut.trace()), "same");
  EXPECT_EQ(verdictOn(Planted().trace(), cut.trace()), "same");
}

TEST(Diff, AScriptWithItsOwnSeedAndGeneratorIsAReference) {
  const GamePtr game = makeGame(shortRules(), loadScript("docs/examples/own-physics.js"));
  Trace trace = traceOfCourse(*makeCourse(game, 20270102));
  EXPECT_EQ(verdictOn(std::make_shared<Trace>(trace), nullptr, game), "same");
  trace.seed = 20270103;
  EXPECT_EQ(verdictOn(std::make_shared<Trace>(trace), nullptr, game), "wrong-day in 0 at 0");
}

TEST(Diff, BoxesAreComparedToTheBitUnlessTheyWereRounded) {
  Trace trace = traceOfCourse(*makeCourse(shortGame(), 20270103));
  Box& box = trace.boxes[trace.events[39].first];
  box.x1 = std::nextafter(box.x1, 0);
  const TraceDiff diff = diffTraces(std::make_shared<Trace>(trace), nullptr, shortGame());
  EXPECT_THAT(diff.summary().text(), AllOf(HasSubstr("segment 4, box 0 has x1"), HasSubstr("1 ULP")));
  for (Box& each : trace.boxes) {
    for (double* number : {&each.x0, &each.x1, &each.top}) *number = std::round(*number * 100) / 100;
  }
  EXPECT_EQ(verdictOn(std::make_shared<Trace>(trace)), "same");
}

TEST(Diff, ATraceThatEndsInParticlesHasExtraDraws) {
  Planted cut{.style = {.segments = false}};
  cut.orders.back() = {7};
  EXPECT_EQ(verdictOn(cut.trace()), "extra-draw in 11 at 77");
}

TEST(Diff, OneStrayLabelAtTheUsualSiteIsNoFault) {
  Trace trace = *Planted().trace();
  trace.events[9].label = -1;
  EXPECT_EQ(verdictOn(std::make_shared<Trace>(trace)), "same");
}

TEST(Diff, BoxesAloneCanBeCompared) {
  Trace trace = traceOfCourse(*makeCourse(shortGame(), 20270103));
  std::erase_if(trace.events, [](const TraceEvent& event) { return event.kind == EventKind::Draw; });
  EXPECT_EQ(verdictOn(std::make_shared<Trace>(trace)), "same");
  trace.boxes[trace.events[3].first].top += 1;
  EXPECT_EQ(verdictOn(std::make_shared<Trace>(trace)), "same-draws-different-course in 3 at 0");
}

/// Frames of a game in its own units, whose one field is `state(frame)`.
TracePtr framesOf(double ms, const char* field, const std::function<double(int)>& state, int every = 1) {
  std::string text = R"({"seed":1})";
  for (int frame = 0; frame < 400; frame += every) {
    text += jsonText({{"frame", frame}, {"ms", ms}, {"state", {{field, state(frame + 1)}}}});
  }
  return std::make_shared<const Trace>(parseTrace(text, "t", {}));
}

TEST(Diff, FramesAreJudgedOnlyAsFarAsTheyCanBe) {
  const auto summary = [](const TracePtr& a, const TracePtr& b) {
    return diffTraces(a, b, shortGame()).summary().text();
  };
  const auto steady = [](double step) { return [step](int frames) { return frames * step; }; };
  EXPECT_THAT(summary(framesOf(16, "x", steady(5)), nullptr), HasSubstr("No difference"));
  EXPECT_THAT(summary(framesOf(16, "x", steady(5)), framesOf(8, "x", steady(2.5))), HasSubstr("No difference"));
  EXPECT_THAT(summary(framesOf(16, "x", steady(5)), framesOf(8, "x", steady(4))),
              HasSubstr("depends on the frame rate"));
  EXPECT_THAT(summary(framesOf(16, "fuel", steady(5)), framesOf(8, "fuel", steady(5))), HasSubstr("ignores dt"));
  EXPECT_THAT(summary(framesOf(16, "fuel", steady(0)), framesOf(8, "fuel", steady(0))), HasSubstr("No difference"));
  const auto late = [](int frames) { return frames > 95 ? 1 : 0; };
  EXPECT_THAT(summary(framesOf(16, "air", steady(0), 10), framesOf(16, "air", late)),
              HasSubstr("After frame 100, air is 0 against 1"));
}

TEST(Diff, UlpsCountAcrossZero) {
  EXPECT_EQ((NumberPair{"", 5e-324, -5e-324}).ulps(), 2U);
  EXPECT_EQ((NumberPair{"", 1, NAN}).ulps(), std::nullopt);
}

TEST(Diff, NamesASeedThatIsTheDateMisspeltOrNoNumber) {
  const TracePtr sound = Planted().trace();
  for (const Seed seed : {202713U, 132027U, 312027U, 1032027U, 3012027U, 25700103U, 0U}) {
    Planted planted{.value = Planted::stream(seed ^ 0x9E3779B9)};
    EXPECT_EQ(verdictOn(planted.trace()), "wrong-day in 0 at 0") << seed;
    // The game may log its own wrong seed.
    planted.day = seed;
    const TraceDiff diff = diffTraces(sound, planted.trace(), shortGame());
    EXPECT_EQ(diff.differences.front().blamed, Side::B);
    EXPECT_THAT(diff.summary().text(), HasSubstr(fmt::format("the seed {}, not 20270103", seed)));
  }
}

TEST(Diff, SaysWhenAHelperHidesTheLinesOrTheGameIsNotTheStandIn) {
  const auto caveatsOn = [](const Planted& planted) {
    return diffJson(diffTraces(planted.trace(), nullptr, standInGame()), false)["caveats"].dump();
  };
  const std::string ownGame = caveatsOn({.style = {.labels = false}, .orders = {12, {7, 7, 7}}});
  EXPECT_THAT(ownGame, HasSubstr("Every draw comes from game.js:47"));
  EXPECT_THAT(ownGame, HasSubstr("a draw table of its own"));
  Planted later;
  later.orders[3].pop_back();
  EXPECT_THAT(caveatsOn(later), testing::Not(testing::ContainsRegex("Every draw|draw table")));
}

}  // namespace
}  // namespace courselab::test
