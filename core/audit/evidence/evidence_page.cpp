#include "core/audit/evidence/evidence_page.hpp"

#include <fmt/format.h>
#include <tbb/parallel_for_each.h>

#include <inja/inja.hpp>
#include <locale>
#include <map>

#include "core/guide/course_svg.hpp"
#include "core/script/script.hpp"
#include "core/text/markup.hpp"

namespace courselab {

std::span<const EmbeddedFile> evidenceTemplates();

namespace {

/// The stretch around `x`, with the run over the one that it copies.
std::string stretchSvg(const Evidence& evidence, double x, Language language) {
  constexpr double before = 45;
  constexpr double length = 60;
  const Course& course = *evidence.judgement.course;
  const double from = std::max(std::min(x - before, course.length() - length), 0.0);
  CoursePicture picture{.from = from, .to = std::min(from + length, course.length()), .language = language};
  const auto words = [&](const char* key) { return Message(key).text(language); };
  picture.tracks.push_back(pictureTrack(course, evidence.run.recording, words("evidence.thisRun")));
  if (evidence.original)
    picture.tracks.push_back(pictureTrack(course, evidence.original->recording, words("evidence.earlierRun")));
  const auto mark = [&](double at, const char* key) {
    if (at >= picture.from && at <= picture.to) picture.marks.push_back({at, words(key)});
  };
  mark(evidence.run.distance, "evidence.claimed");
  if (evidence.judgement.desync) mark(evidence.judgement.desync->replayed.x, "evidence.firstDisagreement");
  return courseSvg(course, picture);
}

/// Every text in it is already escaped, because the pictures must go in as they are.
class PageData {
 public:
  PageData(const Evidence& evidence, Language language) : evidence_(evidence), language_(language) {}

  inja::json make(const AuditSummary& summary, std::span<const Message> decisions) const {
    const AuditEntry& entry = evidence_.entry;
    return {{"language", language_ == Language::Japanese ? "ja" : "en"},
            {"title",
             words(Message("evidence.title",
                           entry.name.empty() ? entry.label() : Message("audit.runBy", entry.label(), entry.name)))},
            {"verdictName", verdictName(entry.verdict())},
            {"verdict", words(verdictTitle(entry.verdict()))},
            {"meaning", words(verdictMeaning(entry.verdict()))},
            {"facts", facts()},
            {"findings", findings()},
            {"pictures", pictures()},
            {"notes", allWords(notes(summary))},
            {"decisions", allWords(decisions)},
            {"decisionsTitle", words(Message("evidence.decisions"))},
            {"footer", words(Message("evidence.footer", entry.key))}};
  }

 private:
  std::string words(const Message& message) const { return htmlText(message.text(language_)); }

  inja::json allWords(std::span<const Message> messages) const {
    auto list = inja::json::array();
    for (const Message& message : messages) list.push_back(words(message));
    return list;
  }

  /// Of the audit's notes, those that bear on this run.
  std::vector<Message> notes(const AuditSummary& summary) const {
    const Judgement& judgement = evidence_.judgement;
    if (!judgement.game) return {};
    AuditSummary own;
    if (judgement.onWord) {
      own.recordingsOnWord = summary.recordingsOnWord;
      own.scoresOnWord = summary.scoresOnWord;
    }
    own.usedStandIn = judgement.game->isStandIn() || borrowsStandInPhysics(*judgement.game);
    own.usedOwnPhysics = judgement.game->hasOwnStep();
    return own.notes();
  }

  inja::json facts() const {
    auto list = inja::json::array();
    for (const auto& [name, value] : evidence_.facts())
      list.push_back({{"name", words(Message(name))}, {"value", words(value)}});
    return list;
  }

  inja::json findings() const {
    auto list = inja::json::array();
    for (const Finding& finding : evidence_.entry.findings) {
      const bool placed = finding.frame && finding.x;
      list.push_back({{"title", words(codeTitle(finding.code))},
                      {"code", codeName(finding.code)},
                      {"message", words(finding.message)},
                      {"place", placed ? words(Message("evidence.place", *finding.frame, *finding.x)) : ""}});
    }
    return list;
  }

  inja::json pictures() const {
    auto list = inja::json::array();
    const auto add = [&](const Message& title, const Message& caption, const std::string& svg) {
      list.push_back({{"title", words(title)}, {"caption", words(caption)}, {"svg", svg}});
    };
    std::array<bool, chartKindCount> shown{};
    const auto addChart = [&](std::size_t kind) {
      const auto& chart = evidence_.charts[kind];
      if (chart && !std::exchange(shown[kind], true)) add(chart->title, chart->caption, chartSvg(*chart, language_));
    };
    // What shows a finding comes first, and what is only context last.
    for (const Finding& finding : evidence_.entry.findings) {
      if (const auto kind = chartFor(finding)) addChart(static_cast<std::size_t>(*kind));
    }
    addChart(static_cast<std::size_t>(ChartKind::Offsets));
    if (const Judgement& judgement = evidence_.judgement; judgement.course && judgement.course->length() >= 1) {
      if (judgement.desync) {
        add(Message("evidence.firstDisagreement"), Message("evidence.stretchCaption"),
            stretchSvg(evidence_, judgement.desync->replayed.x, language_));
      }
      add(Message("evidence.ending"), Message("evidence.stretchCaption"),
          stretchSvg(evidence_, judgement.outcome->distance, language_));
    }
    for (std::size_t kind = 0; kind < chartKindCount; ++kind) addChart(kind);
    return list;
  }

  const Evidence& evidence_;
  Language language_;
};

}  // namespace

std::string evidencePage(const Evidence& evidence, const AuditSummary& summary, Language language,
                         std::span<const Message> decisions) {
  return inja::render(evidenceTemplates().front().content, PageData(evidence, language).make(summary, decisions));
}

std::string evidenceFileName(const AuditEntry& entry) {
  const auto isPlain = [](char c) { return c == '-' || c == '_' || std::isalnum(c, std::locale::classic()); };
  const bool showsId = !entry.id.empty() && entry.id.size() <= 40 && std::ranges::all_of(entry.id, isPlain);
  return fmt::format("evidence-{}-{}{}.html", seedText(entry.seed), showsId ? entry.id + '-' : "", entry.key);
}

std::size_t writeEvidencePages(const Audit& audit, const Path& folder, Language language, Progress& progress,
                               const std::function<std::vector<Message>(const AuditEntry&)>& decisionsOn) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) throw Error("file.cannotWrite", pathText(folder), error.message());
  std::map<std::string, const AuditEntry*> pages;
  for (const AuditEntry& entry : audit.entries) {
    const Verdict verdict = entry.verdict();
    if (verdict == Verdict::Rejected || verdict == Verdict::Suspicious) pages.emplace(entry.key, &entry);
  }
  progress.addWork(pages.size());
  tbb::parallel_for_each(pages, [&](const auto& page) {
    const AuditEntry& entry = *page.second;
    const std::vector<Message> decisions = decisionsOn ? decisionsOn(entry) : std::vector<Message>();
    writeFile(folder / evidenceFileName(entry),
              evidencePage(gatherEvidence(audit, entry.index), audit.summary, language, decisions));
    progress.advance();
  });
  return pages.size();
}

}  // namespace courselab
