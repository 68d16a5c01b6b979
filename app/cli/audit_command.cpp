#include "app/cli/command.hpp"
#include "app/cli/known_games_options.hpp"
#include "app/cli/ordered_output.hpp"
#include "app/cli/output.hpp"
#include "app/cli/terminal_progress.hpp"
#include "core/audit/audit.hpp"
#include "core/audit/audit_export.hpp"
#include "core/audit/evidence/evidence_page.hpp"
#include "core/store/stored_runs.hpp"
#include "core/text/markup.hpp"

namespace courselab::cli {
namespace {

struct AuditCommand : Command {
  std::vector<std::string> files;
  KnownGamesOptions gameOptions;
  std::string languageName = "en";
  std::string evidenceFolder;
  bool all = false;
  bool csv = false;
  bool json = false;

  void addOptions(CLI::App& app) override {
    app.add_option("FILE", files,
                   "Runs as JSON, JSON Lines or CSV, a folder of them, or the server's database; - is standard input")
        ->required()
        ->type_name("");
    gameOptions.addTo(app);
    app.add_flag("--all", all, "List the verified and unverified runs too");
    app.add_option("--evidence", evidenceFolder, "Write an HTML page there for each rejected or suspicious run")
        ->type_name("FOLDER");
    app.add_option("--lang", languageName, "The language of the findings")
        ->check(CLI::IsMember({"en", "ja"}))
        ->type_name("");
    addJsonFlag(app, json);
    app.add_flag("--csv", csv, "Print every run as CSV")->excludes("--json");
  }

  Status run() override {
    AuditInput input{.encoding = gameOptions.encoding, .games = gameOptions.load(), .openArchive = openStoredRuns};
    std::ranges::transform(files, std::back_inserter(input.paths), pathFromText);
    OrderedOutput output;
    const AuditSummary summary = evidenceFolder.empty() ? auditInto(output, input) : auditWithEvidence(output, input);

    if (csv) fmt::print("{}{}", csvStart, csvRow(entryHeadings()));
    output.print();
    if (!json && !csv) printSummary(summary);
    std::fflush(stdout);
    if (summary.runs == 0) printNote("the input holds no runs. Check that it is the right file, and complete.");
    for (const Message& note : summary.notes()) printNote(note.text(language()));
    return summary.count(Verdict::Invalid) + summary.count(Verdict::Rejected) > 0 ? Status::Found : Status::Fine;
  }

 private:
  Language language() const { return languageName == "ja" ? Language::Japanese : Language::English; }

  AuditSummary auditInto(OrderedOutput& output, const AuditInput& input) const {
    const AuditSink sink{
        .describe = [&](const AuditEntry& entry) { return describe(entry); },
        .take = [&](AuditEntry&& entry, std::string_view text) { output.add(entry.index, text); },
    };
    TerminalProgress progress("Auditing");
    return auditRuns(input, sink, progress);
  }

  AuditSummary auditWithEvidence(OrderedOutput& output, const AuditInput& input) const {
    if (std::ranges::contains(files, "-")) throw Error("audit.cannotReadTwice");
    const Audit audit = auditAll(input, *std::make_unique<TerminalProgress>("Auditing"));
    for (const AuditEntry& entry : audit.entries) output.add(entry.index, describe(entry));
    const std::size_t pages = writeEvidencePages(audit, pathFromText(evidenceFolder), language(),
                                                 *std::make_unique<TerminalProgress>("Writing evidence"));
    printNote(fmt::format("pages of evidence written to {}: {}", evidenceFolder, pages));
    return audit.summary;
  }

  std::string describe(const AuditEntry& entry) const {
    if (json) return jsonText(entryJson(entry, language())) + '\n';
    if (csv) return csvRow(entryCells(entry, language()));
    if (!all && entry.verdict() >= Verdict::Unverified) return {};
    std::string text =
        fmt::format("{:<11} {}", verdictName(entry.verdict()), printable(entry.label().text(language())));
    if (!entry.name.empty()) text += "  " + printable(entry.name);
    if (!entry.key.empty())
      text += fmt::format("  {}  {:.1f} m in {:.1f} s", seedText(entry.seed), entry.distance, entry.elapsed);
    for (const Finding& finding : entry.findings) {
      text += fmt::format("\n    {}: {}", codeName(finding.code), printable(finding.message.text(language())));
    }
    return text + "\n\n";
  }

  static void printSummary(const AuditSummary& summary) {
    fmt::println("{} {}", summary.runs, summary.runs == 1 ? "run" : "runs");
    for (std::size_t index = 0; index < verdictCount; ++index) {
      const auto verdict = static_cast<Verdict>(index);
      if (summary.count(verdict) == 0) continue;
      fmt::println("{:>8} {:<11} {}", summary.count(verdict), verdictName(verdict), verdictMeaning(verdict).text());
    }
  }
};

const Registered<AuditCommand> auditCommand({
    .name = "audit",
    .summary = "Judge every run of a leaderboard, and say why",
    .examples = "courselab audit runs.jsonl --rules game.rules.json\n"
                "courselab audit scores.csv --encoding CP932 --json\n"
                "courselab audit ranking.db --evidence evidence/",
});

}  // namespace
}  // namespace courselab::cli
