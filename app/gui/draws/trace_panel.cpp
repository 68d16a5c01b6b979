#include <algorithm>

#include "app/gui/draws/diff_view.hpp"
#include "app/gui/draws/draw_inspector.hpp"
#include "app/gui/draws/draw_layers.hpp"
#include "app/gui/draws/draws_panel.hpp"
#include "app/gui/shell/file_picker.hpp"
#include "app/gui/shell/samples.hpp"
#include "core/text/error.hpp"
#include "core/trace/trace_file.hpp"

namespace courselab::gui {
namespace {

class TracePanel : public DrawsPanel {
 public:
  explicit TracePanel(const PanelSeat& seat) : session_(seat.session), cursor_(seat.cursor), show_(seat.show) {
    session_.routes.open[FileKind::Trace] = [this](const std::vector<Path>& files) {
      if (files.size() > 2) throw Error("tracePanel.tooMany");
      open(fileReader(files.front()), files.size() == 2 ? fileReader(files.back()) : kept(nullptr));
    };
    addCommands();
  }

  void update(bool shown) override {
    const bool busy = job_ && job_->running();
    if (shown && view_ && !busy && asked_ != question(*view_->diff.a))
      compare(kept(view_->diff.a), kept(second()), false);
  }

  Layers layers() override {
    if (!view_ || (view_->diff.againstGame && view_->diff.seed != session_.seed())) return {};
    Layers layers = diffLayers(*view_, *asked_.game);
    if (const auto x = view_->diff.same() ? std::nullopt : distanceOf(0)) {
      addMarker(layers, *x, tr("tracePanel.firstMark"), palette().bad);
    }
    return layers;
  }

  void drawTable() override {
    if (!view_) {
      emptyState("git-compare", "tracePanel.emptyTitle", "tracePanel.emptyBody");
      if (centredButton("tracePanel.open", "folder-open", Look::Primary))
        session_.run(session_.command("tracePanel.open"));
      if (centredButton("sample.trace", "git-compare")) session_.run(session_.command("sample.trace"));
    } else if (const auto clicked = drawDiffRows(*view_, row_, *asked_.game)) {
      pickRow(*clicked);
    }
  }

  void drawInspector() override {
    if (!view_) {
      drawDrawInspector(*session_.course(), cursor_.index());
      return;
    }
    for (const char* key : {"tracePanel.open", "tracePanel.paste", "tracePanel.openSecond", "tracePanel.againstGame",
                            "tracePanel.previous", "tracePanel.next"}) {
      commandIcon(session_, key);
      ImGui::SameLine(0, px(2));
    }
    const TraceDiff& diff = view_->diff;
    ImGui::AlignTextToFramePadding();
    dimText(diff.same() ? ""
                        : fmt::format("{} / {}{}", difference_ + 1, diff.differences.size(), diff.cutShort ? "+" : ""));
    if (diff.same()) {
      callout(Tone::Good, tr(diff.summary()));
    } else {
      drawDifference(*view_, difference_);
    }
    heading(tr("tracePanel.basis"));
    if (!diff.a->seed) paragraph(tr("tracePanel.noSeed", seedText(session_.seed())), palette().dim);
    if (diff.a->seed) checkbox("tracePanel.dayOnShow", usesDayOnShow_);
    checkbox("tracePanel.allowUnseeded", allowsUnseeded_);
    for (const Message& caveat : diff.caveats) paragraph(tr(caveat), palette().dim);
  }

 private:
  /// Gives a trace, in the background.
  using Reader = std::function<TracePtr()>;

  /// All besides the traces that a diff depends on.
  struct Question {
    GamePtr game;
    std::optional<Seed> seed;
    bool allowsUnseeded = false;

    bool operator==(const Question&) const = default;
  };

  Question question(const Trace& a) const {
    return {session_.editor.game(), usesDayOnShow_ || !a.seed ? std::optional(session_.seed()) : std::nullopt,
            allowsUnseeded_};
  }

  static Reader kept(TracePtr trace) {
    return [trace = std::move(trace)] { return trace; };
  }

  Reader fileReader(const Path& path) const {
    return [path, rule = session_.editor.rules().seed] { return std::make_shared<const Trace>(loadTrace(path, rule)); };
  }

  Reader textReader(std::string_view content, std::string name) const {
    return [content = std::string(content), name = std::move(name), rule = session_.editor.rules().seed] {
      return std::make_shared<const Trace>(parseTrace(content, name, rule));
    };
  }

  TracePtr second() const { return view_->diff.againstGame ? nullptr : view_->diff.b; }

  void open(Reader a, Reader b) {
    usesDayOnShow_ = false;
    show_();
    compare(std::move(a), std::move(b), true);
  }

  void compare(Reader readA, Reader readB, bool isNew) {
    if (job_) job_->progress.cancel();
    // Noted now, so that a diff that fails is not tried again on every frame.
    if (view_) asked_ = question(*view_->diff.a);
    const auto work = [readA = std::move(readA), readB = std::move(readB), with = question({}),
                       always = usesDayOnShow_](Progress&) {
      Question asked = with;
      const TracePtr a = readA();
      if (a->seed && !always) asked.seed.reset();
      const DiffOptions options{asked.seed, asked.allowsUnseeded};
      return std::pair(asked, DiffView(diffTraces(a, readB(), asked.game, options), *asked.game));
    };
    job_ =
        session_.jobs.start(Message("tracePanel.comparing"), work, [this, isNew](std::pair<Question, DiffView> result) {
          std::tie(asked_, view_) = std::move(result);
          if (isNew && view_->diff.seed) session_.showDay(*view_->diff.seed);
          row_.reset();
          if (!view_->diff.same()) pickDifference(0);
        });
  }

  std::optional<double> distanceOf(std::size_t index) const {
    return distanceOfDifference(view_->diff, view_->diff.differences[index], view_->terrainA, *session_.course());
  }

  void pickDifference(std::size_t index) {
    difference_ = index;
    row_ = view_->differenceRows[index];
    if (const auto draw = view_->diff.differences[index].draw) cursor_.moveTo(*draw);
    // The marker shows the place, and a selection would hide the outline.
    session_.selection.reset();
    if (const auto x = distanceOf(index)) session_.view.showAround(*x);
  }

  void pickRow(std::size_t row) {
    if (const auto found = std::ranges::find(view_->differenceRows, row); found != view_->differenceRows.end()) {
      pickDifference(found - view_->differenceRows.begin());
      return;
    }
    row_ = row;
    const auto [a, b] = view_->rows[row];
    const Trace& trace = b == noEvent ? *view_->diff.a : *view_->diff.b;
    const TraceEvent& event = trace.events[b == noEvent ? a : b];
    if (event.kind == EventKind::Draw) cursor_.moveTo(event.number);
    if (event.kind == EventKind::Segment && event.count > 0) session_.view.showAround(trace.boxesOf(event).front().x0);
  }

  void addCommands() {
    const auto add = [this](Command command) {
      if (command.menu == Menu::Workspace) command.workspace = WorkspaceId::Draws;
      if (command.menu == Menu::Workspace) command.group = 2;
      session_.commands.push_back(std::move(command));
    };
    const auto pick = [this](const std::function<void(Reader)>& chosen) {
      return [this, chosen] {
        pickFile(session_, {Message("tracePanel.openTitle")}, [this, chosen](const Path& path) {
          chosen(fileReader(path));
          session_.settings.remember(path);
        });
      };
    };
    add({.key = "tracePanel.open", .icon = "folder-open", .run = pick([this](Reader a) {
                                                            open(std::move(a), kept(nullptr));
                                                          })});
    add({.key = "tracePanel.paste",
         .icon = "clipboard-paste",
         .shortcut = ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_V,
         .run = [this] {
           const char* pasted = ImGui::GetClipboardText();
           open(textReader(pasted == nullptr ? "" : pasted, tr("tracePanel.pasted")), kept(nullptr));
         }});
    add({.key = "tracePanel.openSecond",
         .icon = "git-compare",
         .enabled = [this] { return view_.has_value(); },
         .run = pick([this](Reader b) { open(kept(view_->diff.a), std::move(b)); })});
    add({.key = "tracePanel.againstGame",
         .icon = "sliders-horizontal",
         .enabled = [this] { return view_ && second(); },
         .run = [this] { open(kept(view_->diff.a), kept(nullptr)); }});
    const auto step = [this](int by) {
      return [this, by] {
        show_();
        pickDifference(difference_ + by);
      };
    };
    add({.key = "tracePanel.previous",
         .icon = "chevron-up",
         .shortcut = ImGuiMod_Shift | ImGuiKey_F8,
         .enabled = [this] { return view_ && !view_->diff.same() && difference_ > 0; },
         .run = step(-1)});
    add({.key = "tracePanel.next",
         .icon = "chevron-down",
         .shortcut = ImGuiKey_F8,
         .enabled = [this] { return view_ && difference_ + 1 < view_->diff.differences.size(); },
         .run = step(1)});
    add({.key = "sample.trace", .icon = "git-compare", .menu = Menu::Samples, .run = [this] {
           open(textReader(sampleText("skipped-draw.jsonl"), "skipped-draw.jsonl"), kept(nullptr));
         }});
    add({.key = "tracePanel.record", .icon = "file-down", .menu = Menu::Export, .run = [this] {
           exportFile(session_, Message("tracePanel.recordTitle"), fmt::format("trace-{}.jsonl", session_.seed()),
                      [course = session_.course()] { return traceText(traceOfCourse(*course)); });
         }});
  }

  Session& session_;
  DrawCursor& cursor_;
  std::function<void()> show_;
  std::optional<DiffView> view_;
  Question asked_;
  JobPtr job_;
  std::size_t difference_ = 0;
  std::optional<std::size_t> row_;
  bool usesDayOnShow_ = false;
  bool allowsUnseeded_ = false;
};

}  // namespace

std::unique_ptr<DrawsPanel> makeTracePanel(const PanelSeat& seat) {
  return std::make_unique<TracePanel>(seat);
}

}  // namespace courselab::gui
