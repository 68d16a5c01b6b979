#include "core/random/dates.hpp"

#include "core/random/mulberry32.hpp"
#include "tests/support/checks.hpp"

namespace courselab::test {
namespace {

constexpr SeedRule japan{540, 0x9E3779B9};

TEST(Dates, AreReadHoweverTheyAreSpelled) {
  for (const char* text : {"2026-10-25",
                           "20261025",
                           " 2026/10/25 ",
                           "2026.10.25",
                           "2026年10月25日",
                           "２０２６／１０／２５",
                           "25.10.2026",
                           "10/25/2026",
                           "25 Oct 2026",
                           "25-OCT-2026",
                           "October 25th, 2026",
                           "Sunday, October 25, 2026",
                           "2026年10月25日(日) 23時59分",
                           "2026-10-25 00:00",
                           "10/25/2026 11:59 PM",
                           "2026-10-24T15:00:00Z",
                           "20261024T150000Z",
                           "2026-10-24T08:00:00-07:00",
                           "Sat Oct 24 2026 16:00:00 GMT+0100 (British Summer Time)",
                           "Sun, 25 Oct 2026 14:59:59 GMT"}) {
    EXPECT_EQ(parseDate(text, japan), 20261025) << text;
  }
}

TEST(Dates, AreRefusedWithTheCause) {
  const auto problem = [](const char* text) { return errorOf([&] { parseSeed(text, japan); }); };
  EXPECT_THAT(problem("01/02/2027"), HasSubstr("day/month or month/day"));
  EXPECT_THAT(problem("27-01-03"), HasSubstr("four-digit year"));
  EXPECT_THAT(problem("2027-02-29"), HasSubstr("not a day of the calendar"));
  EXPECT_THAT(problem("4294967296"), HasSubstr("too large"));
  for (const char* text : {"", "soon", "2027-01", "2027-01-03T25:00", "2027-01-03 x", "-5"})
    EXPECT_THAT(problem(text), HasSubstr("is not a date")) << text;
}

TEST(Dates, LeaveOtherNumbersAsRawSeeds) {
  EXPECT_EQ(parseSeed("42", japan), 42);
  EXPECT_EQ(parseSeed("0xFFFFFFFF", japan), 0xFFFFFFFF);
}

RC_GTEST_PROP(Dates, ReadBackEveryInstantAndPutItInItsDay, (std::uint64_t number)) {
  const Instant instant{std::chrono::milliseconds(number % 4'000'000'000'000)};
  RC_ASSERT(parseInstant(instantText(instant), japan).instant == instant);
  const Instant beginning = japan.beginning(*dayOf(japan.seedAt(instant)));
  RC_ASSERT(beginning <= instant && instant < beginning + std::chrono::days(1));
}

RC_GTEST_PROP(Mulberry32, SeeksToWhatSteppingGives, (std::uint32_t start, std::uint8_t index)) {
  std::uint32_t state = start;
  for (int i = 0; i <= index; ++i) state += 0x6D2B79F5;
  RC_ASSERT(drawValue(start, index) == mulberrySteps(state).value());
  RC_ASSERT(drawValue(start, index + (1ULL << 32)) == drawValue(start, index));
}

}  // namespace
}  // namespace courselab::test
