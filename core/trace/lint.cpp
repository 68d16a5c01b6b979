#include "core/trace/lint.hpp"

#include <algorithm>
#include <climits>
#include <ranges>

#include "core/script/draw_places.hpp"
#include "core/script/loaded_script.hpp"
#include "core/trace/lint_counts.hpp"
#include "core/trace/lint_powers.hpp"
#include "core/trace/lint_restart.hpp"

namespace courselab {
namespace {

struct Suspicion {
  LintCode code;
  /// How many other devices there are to try.
  int variants;
  std::string_view what;
  std::string_view remedy;
};

/// In the order of Influence. The clock's variants go through a whole year, for events on one date.
constexpr std::array<Suspicion, 7> suspicions = {{
    {LintCode::Unseeded, 6, "lint.random", "lint.remedy.random"},
    {LintCode::Clock, 366, "lint.clock", "lint.remedy.clock"},
    {LintCode::Clock, 3, "lint.zone", "lint.remedy.zone"},
    {LintCode::EngineDependentMath, 3, "lint.math", "lint.remedy.math"},
    {LintCode::EngineDependentMath, 1, "lint.sort", "lint.remedy.sort"},
    {LintCode::DependsOnPlayer, 6, "lint.player", "lint.remedy.player"},
    {LintCode::DependsOnViewport, 6, "lint.viewport", "lint.remedy.viewport"},
}};

const Suspicion& suspicionFor(Influence influence) {
  return suspicions[static_cast<std::size_t>(influence)];
}

/// Fixed days, so that a game's CI gives the same answer tomorrow. The step goes through all weekdays and months.
Seed lintedDay(std::size_t number) {
  constexpr Seed first = 2027'01'01;
  constexpr int stride = 13;
  return seedAfter(first, static_cast<int>(number) * stride);
}

class Linter {
 public:
  Linter(const ScriptSource& source, const Rules& rules, Progress& progress)
      : source_(source), withCalls_(withPowersAsCalls(source)), rules_(rules), progress_(progress) {}

  LintReport run(std::size_t days) {
    constexpr std::size_t closelyExamined = 4;

    progress_.addWork(days);
    for (; report_.days < days && (report_.days == 0 || !isLate()); ++report_.days, progress_.advance()) {
      examine(countedTrial(), report_.days < closelyExamined);
    }
    report_.findings.append_range(counts_.findings());
    std::ranges::stable_sort(report_.findings, {}, &LintFinding::line);
    for (const auto& [influence, line] : harmless_) {
      if (guilty_.contains({influence, line}) || influence == Influence::Sort) continue;
      report_.notes.push_back(
          {line, influence == Influence::Math ? Message("lint.note.math") : Message("lint.note.device")});
    }
    return std::move(report_);
  }

 private:
  struct Parting {
    int variant = 0;
    Message seen;
  };

  /// The next day on the usual device. Finding each draw's line is most of a trial's work, and is wanted only for
  /// counts that vary. Once they do, the days so far are made again.
  Trial countedTrial() {
    if (!counts_.vary()) {
      LoadedScript script(source_);
      Trial usual = runTrial(script, rules_, lintedDay(report_.days));
      counts_.add(usual.attempt.layout);
      if (!counts_.vary()) return usual;
      counts_ = {};
      for (std::size_t earlier = 0; earlier < report_.days; ++earlier) trialWithLines(lintedDay(earlier));
    }
    return trialWithLines(lintedDay(report_.days));
  }

  Trial trialWithLines(Seed day) {
    progress_.advance(0);
    LoadedScript script(source_);
    Trial trial = runTrial(script, rules_, day, {.notesStacks = true});
    placeDraws(trial.attempt, source_);
    counts_.add(trial.attempt.layout);
    return trial;
  }

  void examine(const Trial& usual, bool closely) {
    for (const int line : usual.lateDraws) {
      if (!lateDraws_.insert(line).second) continue;
      report_.findings.push_back(
          {LintCode::ConditionalDraw, line, true, Message("lint.lateDraw"), Message("lint.remedy.lateDraw")});
    }
    examineContacts(usual, usual.contacts, closely);
    examineContacts(usual, engineContacts(usual), closely);
    examinePlayer(usual, Influence::Distance, closely);
    examinePlayer(usual, Influence::Viewport, closely);
    if (closely && !std::ranges::contains(report_.findings, LintCode::StateSurvivesRestart, &LintFinding::code)) {
      if (auto finding = lintRestart(source_, rules_, usual)) report_.findings.push_back(std::move(*finding));
    }
  }

  Trial trialOn(Device device, Seed day) {
    progress_.advance(0);
    device.watchesEngine = isEngines(device.varied);
    LoadedScript script(device.watchesEngine ? withCalls_ : source_, device);
    return runTrial(script, rules_, day);
  }

  /// The first device, from `device.variant` to `last`, on which play differs.
  std::optional<Parting> firstParting(const Trial& usual, Device device, int last) {
    constexpr int alwaysTried = 6;
    for (; device.variant <= last && (device.variant <= alwaysTried || !isLate()); ++device.variant) {
      if (auto seen = partsFrom(usual, [&] { return trialOn(device, usual.day); }))
        return Parting{device.variant, *seen};
    }
    return std::nullopt;
  }

  Contacts engineContacts(const Trial& usual) {
    // A rewriting that changed the script's meaning is given up.
    if (report_.days == 0 && firstParting(usual, {Influence::Math, 0}, 0)) withCalls_ = source_;
    Contacts contacts = trialOn({Influence::Math}, usual.day).contacts;
    std::erase_if(contacts, [](const Contact& contact) { return !isEngines(contact.first); });
    return contacts;
  }

  /// Changes what one line sees at a time.
  void examineContacts(const Trial& usual, const Contacts& contacts, bool closely) {
    constexpr int briefly = 6;
    std::set<Influence> tried;
    for (const auto& [influence, firstLine] : contacts) {
      const auto isOpen = [&](const Contact& each) {
        return each.first == influence && !guilty_.contains(each) && (closely || !harmless_.contains(each));
      };
      const auto open = contacts | std::views::filter(isOpen) | std::ranges::to<std::vector>();
      if (open.empty() || !tried.insert(influence).second) continue;
      const int variants =
          std::min(suspicionFor(influence).variants, harmless_.contains(open.front()) ? briefly : INT_MAX);
      const auto together = firstParting(usual, {influence, 1}, variants);
      for (const Contact& contact : open) {
        const int last = together ? std::min(variants, together->variant + briefly) : 0;
        const auto alone =
            together ? firstParting(usual, {influence, together->variant, contact.second}, last) : together;
        if (alone) report(contact, alone->seen);
        if (!alone) harmless_.insert(contact);
      }
      if (together && !isGuilty(influence)) report(open.front(), together->seen);
    }
  }

  void examinePlayer(const Trial& usual, Influence influence, bool closely) {
    const int variants = suspicionFor(influence).variants;
    const int first = closely ? 1 : 1 + static_cast<int>(report_.days % variants);
    const auto parting =
        isGuilty(influence) ? std::nullopt : firstParting(usual, {influence, first}, closely ? variants : first);
    if (!parting) return;
    // An object in the number's place shows the lines that use it, unless the script can tell the two apart.
    Device watching{.varied = influence, .watchesPlayer = true};
    if (!firstParting(usual, watching, 0)) {
      for (const Contact& contact : trialOn(watching, usual.day).contacts) {
        watching.variant = parting->variant;
        watching.onlyLine = contact.second;
        const auto alone = contact.first == influence ? firstParting(usual, watching, parting->variant) : std::nullopt;
        if (alone) report(contact, alone->seen);
      }
    }
    if (isGuilty(influence)) return;
    const std::size_t mention = source_.text().rfind(influence == Influence::Distance ? "distance" : "viewport");
    report({influence, mention == std::string::npos ? 0 : source_.lineAt(mention)}, parting->seen);
  }

  bool isLate() const { return std::chrono::steady_clock::now() > deadline_; }

  bool isGuilty(Influence influence) const { return std::ranges::contains(guilty_ | std::views::keys, influence); }

  void report(const Contact& contact, const Message& seen) {
    const Suspicion& suspicion = suspicionFor(contact.first);
    guilty_.insert(contact);
    const auto repeats = [&](const LintFinding& each) {
      return each.code == suspicion.code && each.line == contact.second;
    };
    if (std::ranges::any_of(report_.findings, repeats)) return;
    report_.findings.push_back(
        {suspicion.code, contact.second, true, Message(suspicion.what, seen), Message(suspicion.remedy)});
  }

  const ScriptSource& source_;
  ScriptSource withCalls_;
  const Rules& rules_;
  Progress& progress_;
  std::chrono::steady_clock::time_point deadline_ = std::chrono::steady_clock::now() + maxLintTime;
  LintReport report_;
  DrawCounts counts_;
  Contacts guilty_;
  Contacts harmless_;
  std::set<int> lateDraws_;
};

}  // namespace

Message LintReport::summary() const {
  if (findings.empty()) return Message("lint.clean", days);
  return Message("lint.summary", findings.size(), std::ranges::count(findings, true, &LintFinding::devicesDisagree),
                 days);
}

LintReport lintScript(const ScriptSource& source, const Rules& rules, Progress& progress, std::size_t days) {
  // Loading first puts the script's own errors before any of a rewriting's.
  const LoadedScript loaded(source);
  return Linter(source, rules, progress).run(days);
}

Json lintJson(const LintReport& report) {
  const auto lineJson = [](int line) { return line > 0 ? Json(line) : Json(); };
  Json json = {{"findings", Json::array()}, {"notes", Json::array()}, {"days", report.days}};
  for (const LintFinding& finding : report.findings) {
    json["findings"].push_back({{"code", lintCodeName(finding.code)},
                                {"line", lineJson(finding.line)},
                                {"message", finding.what.text() + ' ' + finding.remedy.text()},
                                {"remedy", finding.remedy.text()},
                                {"devicesDisagree", finding.devicesDisagree}});
  }
  for (const LintNote& note : report.notes)
    json["notes"].push_back({{"line", lineJson(note.line)}, {"message", note.what.text()}});
  return json;
}

}  // namespace courselab
