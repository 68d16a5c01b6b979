#include <algorithm>

#include "app/gui/draws/draw_inspector.hpp"
#include "app/gui/draws/draw_layers.hpp"
#include "app/gui/draws/draws_panel.hpp"
#include "app/gui/draws/script_file.hpp"
#include "app/gui/draws/source_view.hpp"
#include "app/gui/shell/file_picker.hpp"
#include "app/gui/view/terrain_painter.hpp"
#include "core/script/script.hpp"

namespace courselab::gui {
namespace {

Tone toneOfLint(const LintFinding& finding) {
  return finding.devicesDisagree ? Tone::Bad : Tone::Warning;
}

class ScriptPanel : public DrawsPanel {
 public:
  explicit ScriptPanel(const PanelSeat& seat) : session_(seat.session), cursor_(seat.cursor), file_(seat.session) {
    session_.routes.openScript = [this, show = seat.show](const Path& path, std::function<void()> then) {
      file_.open(path, std::move(then));
      show();
    };
    session_.commands.push_back(
        {.key = "scriptPanel.open", .icon = "file-code", .menu = Menu::File, .group = 1, .run = [this] {
           pickFile(session_, {Message("scriptPanel.openTitle"), {".js", ".mjs"}}, [this](const Path& path) {
             session_.routes.openScript(path, [] {});
             session_.settings.remember(path);
           });
         }});
    session_.commands.push_back({.key = "scriptPanel.close",
                                 .menu = Menu::File,
                                 .group = 1,
                                 .enabled = [this] { return file_.source() != nullptr; },
                                 .run = [this] { file_.close(); }});
    session_.commands.push_back(
        {.key = "sample.script", .icon = "file-code", .menu = Menu::Samples, .run = [this, show = seat.show] {
           file_.openExample("pixels.js");
           show();
         }});
  }

  void update(bool) override {
    file_.update();
    if (std::exchange(lastDraw_, cursor_.index()) != cursor_.index()) pickedLine_ = 0;
    if (std::exchange(lastSource_, file_.source()) != file_.source()) {
      pickedLine_ = file_.failure() ? file_.failure()->line : 0;
    }
  }

  Layers layers() override {
    Layers layers = layersAfterDraw(session_.course(), cursor_.index());
    const ScriptFile::Change* change = file_.change();
    if (change == nullptr || !change->firstSegment) return layers;
    layers.fadeFrom = SIZE_MAX;
    layers.overTerrain = [change](const Strip& canvas) {
      paintOutline(canvas, *change->before, palette().warning, change->after.get());
    };
    addMarker(layers, changedAt(*change), tr("scriptPanel.changedMark", *change->firstSegment), palette().warning);
    return layers;
  }

  void drawTable() override {
    if (file_.source() == nullptr) {
      emptyState("file-code", "scriptPanel.emptyTitle", "scriptPanel.emptyBody");
      if (centredButton("scriptPanel.open", "folder-open", Look::Primary))
        session_.run(session_.command("scriptPanel.open"));
      if (centredButton("sample.script", "file-code")) session_.run(session_.command("sample.script"));
      return;
    }
    const Draw* draw = isInUse() ? cursor_.draw() : nullptr;
    const int current = pickedLine_ > 0 || draw == nullptr ? pickedLine_ : draw->line;
    if (const auto line = drawSource(*file_.source(), notes(), current)) goToLine(*line);
  }

  void drawInspector() override {
    if (file_.source() == nullptr) {
      drawDrawInspector(*session_.course(), cursor_.index());
      return;
    }
    heading(pathText(pathFromText(file_.source()->name()).filename()));
    drawState();
    if (isInUse()) drawDrawMeaning(*session_.course(), cursor_.index());
    drawLint();
  }

 private:
  static double changedAt(const ScriptFile::Change& change) {
    const auto& segments = change.after->segments;
    return *change.firstSegment == 0 ? 0 : segments[*change.firstSegment - 1].end;
  }

  /// Whether the course on show was made by the source on show.
  bool isInUse() const {
    const ScriptSource* inUse = scriptOf(*session_.course()->game);
    return inUse != nullptr && inUse->text() == file_.source()->text();
  }

  std::map<int, LineNote> notes() const {
    constexpr std::size_t mostDraws = 2000;
    std::map<int, LineNote> notes;
    const Course& course = *session_.course();
    if (const Draw* now = isInUse() ? cursor_.draw() : nullptr) {
      // Each line shows its last draw so far in the segment, as a debugger would.
      for (const Draw* draw = now; draw->segment == now->segment && notes.size() < mostDraws; --draw) {
        const auto index = draw - course.draws.data();
        notes.try_emplace(draw->line, draw == now ? Tone::Info : Tone::Plain,
                          fmt::format("#{} {:.8f}", index, draw->value));
        if (index == 0) break;
      }
    }
    if (file_.lint()) {
      for (const LintFinding& finding : file_.lint()->findings) {
        notes[finding.line] = {toneOfLint(finding), std::string(lintCodeName(finding.code))};
      }
    }
    if (file_.failure()) notes.try_emplace(file_.failure()->line, Tone::Bad, tr("scriptPanel.error"));
    return notes;
  }

  /// A line that draws leads to its next draw.
  void goToLine(int line) {
    pickedLine_ = line;
    const auto& draws = session_.course()->draws;
    const auto from =
        draws.begin() + static_cast<std::ptrdiff_t>(std::min<std::uint64_t>(cursor_.index() + 1, draws.size()));
    auto next = std::ranges::find(from, draws.end(), line, &Draw::line);
    if (next == draws.end()) next = std::ranges::find(draws, line, &Draw::line);
    if (isInUse() && next != draws.end()) cursor_.moveTo(next - draws.begin());
  }

  void drawState() {
    const ScriptFile::Change* change = file_.change();
    if (file_.failure()) {
      callout(Tone::Bad, tr(file_.failure()->message));
      paragraph(tr("scriptPanel.notInUse"), palette().dim);
    } else if (change != nullptr && change->firstSegment) {
      callout(Tone::Warning, tr("scriptPanel.changed", *change->firstSegment, changedAt(*change)));
      if (button("scriptPanel.showChange", "crosshair")) {
        const auto& segments = change->after->segments;
        if (*change->firstSegment < segments.size()) cursor_.moveTo(segments[*change->firstSegment].firstDraw);
        session_.view.showAround(changedAt(*change));
      }
    } else if (change != nullptr) {
      callout(Tone::Good, tr("scriptPanel.unchanged"));
    } else if (file_.isWatched()) {
      paragraph(tr("scriptPanel.watched"), palette().dim);
    }
  }

  void drawLint() {
    if (!file_.lint() && !file_.isLinting()) return;
    heading(tr("scriptPanel.lint"));
    if (!file_.lint()) {
      dimText(tr("scriptPanel.linting"));
      return;
    }
    const LintReport& report = *file_.lint();
    if (report.findings.empty()) callout(Tone::Good, tr(report.summary()));
    for (int index = 0; const LintFinding& finding : report.findings) {
      if (index > 0) ImGui::Separator();
      if (listItem(fmt::format("lint/{}", index++), lintCodeName(finding.code),
                   finding.line > 0 && pickedLine_ == finding.line,
                   finding.line > 0 ? tr("scriptPanel.atLine", finding.line) : "")) {
        pickedLine_ = finding.line;
      }
      badge(toneOfLint(finding), tr(finding.effect()));
      paragraph(tr(finding.what));
      paragraph(tr(finding.remedy), palette().dim);
    }
    for (const LintNote& note : report.notes) paragraph(tr("scriptPanel.note", note.line, note.what), palette().dim);
  }

  Session& session_;
  DrawCursor& cursor_;
  ScriptFile file_;
  /// The line on show when it is not the current draw's.
  int pickedLine_ = 0;
  std::uint64_t lastDraw_ = 0;
  const ScriptSource* lastSource_ = nullptr;
};

}  // namespace

std::unique_ptr<DrawsPanel> makeScriptPanel(const PanelSeat& seat) {
  return std::make_unique<ScriptPanel>(seat);
}

}  // namespace courselab::gui
