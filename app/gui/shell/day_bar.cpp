#include "app/gui/shell/day_bar.hpp"

#include "core/random/dates.hpp"
#include "core/text/error.hpp"

namespace courselab::gui {
namespace {

namespace chrono = std::chrono;

class DayPicker {
 public:
  void open(Session& session) {
    const chrono::year_month_day date(dayOf(session.seed()).value_or(*dayOf(session.editor.rules().seed.today())));
    month_ = date.year() / date.month();
    typed_.clear();
    problem_ = {};
    ImGui::OpenPopup("day picker");
  }

  void draw(Session& session) {
    if (!ImGui::BeginPopup("day picker")) return;
    const float cell = px(36);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(4)});
    drawMonthRow(7 * cell);
    drawDays(session, cell);
    ImGui::PopStyleVar();
    ImGui::Separator();
    drawField(session, 7 * cell);
    ImGui::EndPopup();
  }

 private:
  void drawMonthRow(float width) {
    const auto turn = [this](std::string_view key, std::string_view iconName, int months) {
      const chrono::year_month next = month_ + chrono::months(months);
      if (iconButton(key, iconName) && dayOf(seedOf(next / 1))) month_ = next;
    };
    turn("day.previousYear", "chevrons-left", -12);
    ImGui::SameLine();
    turn("day.previousMonth", "chevron-left", -1);
    ImGui::SameLine();
    const float titleWidth = width - (4 * ImGui::GetItemRectSize().x);
    labelledButton("month", tr(monthTitle(month_)), Look::Quiet, titleWidth);
    ImGui::SameLine();
    turn("day.nextMonth", "chevron-right", 1);
    ImGui::SameLine();
    turn("day.nextYear", "chevrons-right", 12);
  }

  void drawDays(Session& session, float cell) const {
    const Day first(month_ / 1);
    const Day start = first - (chrono::weekday(first) - chrono::Sunday);
    const float left = ImGui::GetCursorPosX();
    for (unsigned column = 0; column < 7; ++column) {
      const std::string name = tr(weekdayName(chrono::weekday(column)));
      if (column > 0) ImGui::SameLine();
      ImGui::SetCursorPosX(left + (cell * static_cast<float>(column)) + ((cell - textWidth(name)) / 2));
      dimText(name);
    }
    for (int i = 0; i < 42; ++i) {
      const Day day = start + chrono::days(i);
      const Seed seed = seedOf(day);
      if (i % 7 != 0) ImGui::SameLine();
      const bool today = seed == session.editor.rules().seed.today();
      const Look look = seed == session.seed() ? Look::Primary : today ? Look::Selected : Look::Quiet;
      ImGui::PushStyleVar(ImGuiStyleVar_Alpha, chrono::year_month_day(day).month() == month_.month() ? 1 : 0.4F);
      if (labelledButton(fmt::format("day/{}", seed), fmt::to_string(seed % 100), look, cell)) choose(session, seed);
      ImGui::PopStyleVar();
    }
  }

  void drawField(Session& session, float width) {
    if (textField("day.typed", typed_, width, ImGuiInputTextFlags_EnterReturnsTrue)) {
      try {
        choose(session, parseSeed(typed_, session.editor.rules().seed));
      } catch (const Error& error) {
        problem_ = error.message();
      }
    }
    if (!problem_.empty()) callout(Tone::Bad, tr(problem_));
  }

  static void choose(Session& session, Seed seed) {
    session.later([&session, seed] { session.showDay(seed); });
    ImGui::CloseCurrentPopup();
  }

  chrono::year_month month_{};
  std::string typed_;
  Message problem_;
};

}  // namespace

void drawDayBar(Session& session) {
  static DayPicker picker;
  commandIcon(session, "day.previous");
  ImGui::SameLine(0, px(2));
  if (labelledButton("day.pick", withIcon("calendar", tr(dayTitle(session.seed()))), Look::Normal, px(160)))
    picker.open(session);
  tooltip(tr("day.pick"));
  ImGui::SetNextWindowPos({ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y + px(4)});
  picker.draw(session);
  ImGui::SameLine(0, px(2));
  commandIcon(session, "day.next");
  ImGui::SameLine(0, px(2));
  commandButton(session, "day.today", Look::Quiet);
}

Message dayTitle(Seed seed) {
  const auto day = dayOf(seed);
  return day ? Message("day.title", seedText(seed), weekdayName(chrono::weekday(*day))) : Message("day.rawSeed", seed);
}

Message monthName(chrono::month month) {
  static constexpr std::array names = {"month.1", "month.2", "month.3", "month.4",  "month.5",  "month.6",
                                       "month.7", "month.8", "month.9", "month.10", "month.11", "month.12"};
  return Message(names[static_cast<unsigned>(month) - 1]);
}

Message monthTitle(chrono::year_month month) {
  return Message("month.title", monthName(month.month()), static_cast<int>(month.year()));
}

Message weekdayName(chrono::weekday weekday) {
  static constexpr std::array names = {"weekday.0", "weekday.1", "weekday.2", "weekday.3",
                                       "weekday.4", "weekday.5", "weekday.6"};
  return Message(names[weekday.c_encoding()]);
}

}  // namespace courselab::gui
