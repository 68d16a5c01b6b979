#include <fmt/ranges.h>

#include <ranges>

#include "app/cli/command.hpp"
#include "app/cli/game_options.hpp"
#include "app/cli/output.hpp"
#include "app/cli/terminal_progress.hpp"
#include "core/course/course.hpp"
#include "core/trace/locate_pasted.hpp"
#include "core/trace/trace_file.hpp"

namespace courselab::cli {
namespace {

struct LocateCommand : Command {
  std::vector<std::string> values;
  GameOptions gameOptions;
  bool json = false;

  void addOptions(CLI::App& app) override {
    app.add_option("VALUE", values,
                   "Consecutive draws, in full or rounded, or text from a console; - is standard input")
        ->required()
        ->type_name("");
    gameOptions.addTo(app);
    addJsonFlag(app, json);
  }

  Status run() override {
    const GamePtr game = gameOptions.load();
    const std::string text =
        values.front() == "-" ? readFile("-", maxTraceBytes) : fmt::to_string(fmt::join(values, "\n"));
    const Location location = [&] {
      TerminalProgress progress("Searching");
      return locatePasted(text, *game, progress);
    }();
    if (json) {
      Json matches = Json::array();
      for (const auto& [state, seed, draw] : location.matches) {
        matches.push_back({{"state", state}, {"seed", seed}, {"draw", draw}});
      }
      printJson({{"matches", std::move(matches)}, {"states", location.states}});
    } else {
      print(location, game);
    }
    return Status::Fine;
  }

  static void print(const Location& location, const GamePtr& game) {
    constexpr std::size_t shown = 20;
    fmt::println("{}", locationSummary(location).text());
    if (location.matches.empty()) return;
    fmt::println("\n{:<10}  {:>6}  {:<10}  under {}", "day", "draw", "state", rulesTitle(*game));
    for (const Located& match : location.matches | std::views::take(shown)) {
      fmt::println("{}  {:>6}  0x{:08X}  {}", seedText(match.seed), match.draw, match.state,
                   printable(placeOfDraw(*makeCourse(game, match.seed), match.draw).text()));
    }
    if (location.matches.size() > shown)
      fmt::println("and {} more, which --json lists", location.matches.size() - shown);
  }
};

const Registered<LocateCommand> locateCommand({
    .name = "locate",
    .summary = "Find the state, the day and the draw index that gave some values",
    .examples = "courselab locate 0.711974133271724\ncourselab locate 0.8601 0.7906 0.7120 --json",
});

}  // namespace
}  // namespace courselab::cli
