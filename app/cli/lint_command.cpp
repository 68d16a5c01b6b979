#include "app/cli/command.hpp"
#include "app/cli/game_options.hpp"
#include "app/cli/output.hpp"
#include "app/cli/terminal_progress.hpp"
#include "core/script/script.hpp"
#include "core/trace/lint.hpp"

namespace courselab::cli {
namespace {

struct LintCommand : Command {
  GameOptions gameOptions;
  std::size_t days = usualLintDays;
  std::vector<std::string> allowed;
  bool json = false;

  void addOptions(CLI::App& app) override {
    gameOptions.addTo(app);
    app.get_option("--script")->required();
    app.add_option("--days", days, "How many days to run it on")->check(CLI::Range(1, 2000))->capture_default_str();
    app.add_option("--allow", allowed, "Leave out the findings with this code; may be repeated")
        ->check(CLI::IsMember(std::vector<std::string>(lintCodeNames.begin(), lintCodeNames.end())).description(""))
        ->type_name("CODE");
    addJsonFlag(app, json);
  }

  Status run() override {
    const ScriptSource source = readScript(pathFromText(gameOptions.script));
    const GamePtr game = loadGame(pathFromText(gameOptions.rules), {});
    LintReport report = [&] {
      TerminalProgress progress("Running the script");
      return lintScript(source, game->rules(), progress, days);
    }();
    std::erase_if(report.findings, [this](const LintFinding& finding) {
      return std::ranges::contains(allowed, lintCodeName(finding.code));
    });
    if (json) {
      printJson(lintJson(report));
    } else {
      print(report, source);
    }
    return report.findings.empty() ? Status::Fine : Status::Found;
  }

  static void print(const LintReport& report, const ScriptSource& source) {
    constexpr std::size_t longestLine = 160;
    for (const LintFinding& finding : report.findings) {
      fmt::println("{}: {} ({})", printable(source.placeText(finding.line)), lintCodeName(finding.code),
                   finding.effect().text());
      std::string code(source.line(finding.line));
      std::ranges::replace(code, '\t', ' ');
      code.erase(0, code.find_first_not_of(' '));
      if (!code.empty() && code.size() <= longestLine) fmt::println("  | {}", printable(code));
      fmt::println("  {}\n  {}\n", printable(finding.what.text()), finding.remedy.text());
    }
    for (const LintNote& note : report.notes) {
      fmt::println("{}: note: {}", printable(source.placeText(note.line)), note.what.text());
    }
    fmt::println("{}", report.summary().text());
  }
};

const Registered<LintCommand> lintCommand({
    .name = "lint",
    .summary = "Find what in a game's script can give two devices different courses",
    .examples = "courselab lint --script game.js\ncourselab lint --script game.js --allow conditional-draw --json",
});

}  // namespace
}  // namespace courselab::cli
