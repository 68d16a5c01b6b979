#include "app/cli/command.hpp"
#include "app/cli/game_options.hpp"
#include "app/cli/output.hpp"
#include "core/course/course.hpp"
#include "core/random/dates.hpp"
#include "core/random/mulberry32.hpp"
#include "core/script/script.hpp"

namespace courselab::cli {
namespace {

struct DrawsCommand : Command {
  std::string date;
  std::int64_t from = 0;
  std::int64_t count = 14;
  GameOptions gameOptions;
  bool json = false;

  void addOptions(CLI::App& app) override {
    addDateOption(app, date);
    app.add_option("--from", from, "The first draw's index")->check(CLI::Range(0LL, 1LL << 53))->capture_default_str();
    app.add_option("--count", count, "How many draws")->check(CLI::Range(0, 10'000'000))->capture_default_str();
    gameOptions.addTo(app);
    addJsonFlag(app, json);
  }

  Status run() override {
    const GamePtr game = gameOptions.load();
    const CoursePtr course = makeCourse(game, parseSeed(date, game->rules().seed));
    const bool ownPrng = hasOwnPrng(*game);
    std::vector<double> values;
    if (ownPrng) values = game->code()->drawValues(game->rules(), course->seed, from, count);
    while (std::ssize(values) < count) values.push_back(drawValue(course->start, from + values.size()));
    if (json) {
      printJson({{"values", values}});
    } else {
      printTable(*course, values, ownPrng);
    }
    return Status::Fine;
  }

  void printTable(const Course& course, std::span<const double> values, bool ownPrng) const {
    fmt::println("Draws of {} under {}\n", seedText(course.seed), rulesTitle(*course.game));
    fmt::println("{:>10}  {:<10}  {:<22}  {:>7}  name", "draw", "state", "value", "segment");
    for (auto index = static_cast<std::uint64_t>(from); const double value : values) {
      const std::string state = ownPrng ? "-" : fmt::format("0x{:08X}", stateAfter(course.start, index + 1));
      fmt::print("{:>10}  {:<10}  {:<22}", index, state, value);
      if (index < course.draws.size()) {
        const Draw& draw = course.draws[index];
        fmt::print("  {:>7}  {}{}", draw.segment < 0 ? "-" : fmt::to_string(draw.segment),
                   printable(course.nameAt(draw.name)), draw.used ? "" : " (not used)");
        if (draw.patched) fmt::print(" (patched to {})", draw.applied);
        if (draw.line > 0) fmt::print(" (line {})", draw.line);
      }
      fmt::println("");
      ++index;
    }
  }
};

const Registered<DrawsCommand> drawsCommand({
    .name = "draws",
    .summary = "List a day's random draws, from any index",
    .examples = "courselab draws 2027-01-03 --from 70 --count 7",
});

}  // namespace
}  // namespace courselab::cli
