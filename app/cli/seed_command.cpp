#include "app/cli/command.hpp"
#include "app/cli/game_options.hpp"
#include "app/cli/output.hpp"
#include "core/random/dates.hpp"
#include "core/script/script.hpp"

namespace courselab::cli {
namespace {

struct SeedCommand : Command {
  std::string date;
  GameOptions gameOptions;
  bool json = false;

  void addOptions(CLI::App& app) override {
    addDateOption(app, date);
    gameOptions.addTo(app);
    addJsonFlag(app, json);
  }

  Status run() override {
    const GamePtr game = gameOptions.load();
    const SeedRule& rule = game->rules().seed;
    const Seed asked = parseSeed(date, rule);
    const Seed seed = game->code() ? game->code()->seedFor(asked) : asked;
    const bool ownPrng = hasOwnPrng(*game);
    const std::uint32_t start = rule.start(seed);
    if (json) {
      printJson({{"seed", seed}, {"start", ownPrng ? Json() : Json(start)}});
      return Status::Fine;
    }
    fmt::println("seed   {}", seed);
    if (ownPrng) {
      fmt::println("start  known only to the script's own prng");
    } else {
      fmt::println("start  {0} (0x{0:08X} = 0x{1:08X} XOR 0x{2:08X})", start, seed, rule.xorMask);
    }
    if (const auto day = dayOf(asked)) {
      fmt::println("from   {}", instantText(rule.beginning(*day)));
      fmt::println("until  {}", instantText(rule.beginning(*day + std::chrono::days(1))));
    }
    return Status::Fine;
  }
};

const Registered<SeedCommand> seedCommand({
    .name = "seed",
    .summary = "Show the seed of a date or an instant, and the generator's start state",
    .examples = "courselab seed\ncourselab seed 2027-01-02T15:00:00Z --json",
});

}  // namespace
}  // namespace courselab::cli
