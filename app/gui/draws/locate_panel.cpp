#include <imgui_stdlib.h>

#include "app/gui/draws/draw_inspector.hpp"
#include "app/gui/draws/draw_layers.hpp"
#include "app/gui/draws/draws_panel.hpp"
#include "app/gui/widgets/tables.hpp"
#include "core/text/error.hpp"
#include "core/text/scanner.hpp"
#include "core/trace/locate_pasted.hpp"

namespace courselab::gui {
namespace {

class LocatePanel : public DrawsPanel {
 public:
  explicit LocatePanel(const PanelSeat& seat) : session_(seat.session), cursor_(seat.cursor) {}

  void update(bool shown) override {
    if (!shown) wantsFocus_ = true;
    if (!shown || (searched_ == values_ && game_ == session_.editor.game())) return;
    searched_ = values_;
    game_ = session_.editor.game();
    if (job_) job_->progress.cancel();
    answer_ = {};
    picked_.reset();
    if (foldText(values_).empty()) return;
    const auto search = [values = values_, game = game_](Progress& progress) {
      try {
        Location location = locatePasted(values, *game, progress);
        return Answer{locationSummary(location), std::move(location.matches)};
      } catch (const Error& error) {
        return Answer{error.message()};
      }
    };
    job_ = session_.jobs.start(Message("locatePanel.searching"), search,
                               [this](Answer answer) { answer_ = std::move(answer); });
  }

  Layers layers() override { return layersAfterDraw(session_.course(), cursor_.index()); }
  void drawInspector() override { drawDrawInspector(*session_.course(), cursor_.index()); }

  void drawTable() override {
    ImGui::BeginChild("values", {ImGui::GetContentRegionAvail().x * 0.38F, 0});
    paragraph(tr("locatePanel.prompt"), palette().dim);
    if (std::exchange(wantsFocus_, false)) ImGui::SetKeyboardFocusHere();
    {
      const UseFace mono(Face::Mono);
      ImGui::InputTextMultiline("##values", &values_, ImGui::GetContentRegionAvail());
      landmark("locatePanel.values");
    }
    ImGui::EndChild();
    ImGui::SameLine(0, px(14));
    ImGui::BeginChild("answer");
    drawAnswer();
    ImGui::EndChild();
  }

 private:
  struct Answer {
    Message summary;
    std::vector<Located> matches;
  };

  void drawAnswer() {
    if (answer_.summary.empty()) {
      paragraph(tr("locatePanel.about"), palette().dim);
      if (values_.empty() && button("locatePanel.sample", "search")) values_ = "0.711974\n0.120986";
      return;
    }
    if (answer_.matches.empty()) {
      callout(Tone::Warning, tr(answer_.summary));
      return;
    }
    paragraph(tr(answer_.summary));
    if (!beginTable("matches", {{"locatePanel.day", 120}, {"draws.index", 72, true}, {"draws.state"}})) return;
    const auto clicked = tableRows("matches", answer_.matches.size(), picked_, [this](std::size_t row) {
      const Located& match = answer_.matches[row];
      monoText(seedText(match.seed));
      ImGui::TableNextColumn();
      numberText(fmt::to_string(match.draw));
      ImGui::TableNextColumn();
      monoText(fmt::format("{:08X}", match.state), palette().dim);
    });
    ImGui::EndTable();
    if (!clicked) return;
    picked_ = clicked;
    session_.later([this, match = answer_.matches[*clicked]] {
      session_.showDay(match.seed);
      cursor_.moveTo(match.draw);
    });
  }

  Session& session_;
  DrawCursor& cursor_;
  std::string values_;
  std::string searched_;
  GamePtr game_;
  JobPtr job_;
  Answer answer_;
  std::optional<std::size_t> picked_;
  bool wantsFocus_ = true;
};

}  // namespace

std::unique_ptr<DrawsPanel> makeLocatePanel(const PanelSeat& seat) {
  return std::make_unique<LocatePanel>(seat);
}

}  // namespace courselab::gui
