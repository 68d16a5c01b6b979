#include <charconv>

#include "app/gui/shell/day_bar.hpp"
#include "app/gui/shell/dialogs.hpp"
#include "core/random/dates.hpp"
#include "core/text/error.hpp"
#include "core/text/scanner.hpp"

namespace courselab::gui {
namespace {

struct Destination {
  Message label;
  std::function<void()> go;
};

/// Every reading of a number, the one that fits its unit or the workspace first.
std::vector<Destination> numberDestinations(Session& session, double number, std::string_view unit) {
  std::vector<Destination> found;
  const double metres = unit == "km" ? number * 1000 : number;
  if (metres <= session.course()->length()) {
    found.push_back({Message("goTo.distance", metres), [&session, metres] { session.view.showAround(metres); }});
  }
  if (!unit.empty() || number != std::floor(number) || number > 0x1p53) return found;
  const auto index = static_cast<std::uint64_t>(number);
  const auto offer = [&](WorkspaceId home, Destination destination) {
    found.insert(session.workspace == home ? found.begin() : found.end(), std::move(destination));
  };
  offer(WorkspaceId::Draws, {Message("goTo.draw", index), [&session, index] { session.routes.showDraw(index); }});
  if (session.routes.showFrame) {
    offer(WorkspaceId::Replay, {Message("goTo.frame", index), [&session, index] { session.routes.showFrame(index); }});
  }
  if (const Course& course = *session.course(); index < course.segments.size() && course.segments[index].boxCount > 0) {
    const Feature feature = featureOfBox(course, course.segments[index].firstBox);
    found.push_back({Message("goTo.segment", index), [&session, feature] { session.reveal(feature); }});
  }
  return found;
}

struct GoToDialog {
  Session* session;
  std::string typed;
  std::size_t current = 0;

  std::vector<Destination> destinations(Message& problem) const {
    std::string folded = foldText(typed);
    std::erase(folded, ',');
    std::vector<Destination> found;
    double number = 0;
    const char* const end = folded.data() + folded.size();
    const auto [stop, error] = std::from_chars(folded.data(), end, number);
    const std::string unit = error == std::errc() ? foldText(std::string_view(stop, end)) : "?";
    if (number >= 0 && (unit.empty() || unit == "m" || unit == "km"))
      found = numberDestinations(*session, number, unit);
    try {
      const Seed seed = parseSeed(typed, session->editor.rules().seed);
      found.insert(dayOf(seed) ? found.begin() : found.end(),
                   {dayTitle(seed), [at = session, seed] { at->showDay(seed); }});
    } catch (const Error& notADate) {
      problem = notADate.message();
    }
    return found;
  }

  bool operator()() {
    if (!ImGui::IsAnyItemActive() && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) ImGui::SetKeyboardFocusHere();
    if (textField("goTo.hint", typed, -1)) current = 0;
    Message problem;
    const std::vector<Destination> found = destinations(problem);
    if (found.empty()) paragraph(typed.empty() ? tr("goTo.help") : tr(problem), palette().dim);
    if (ImGui::IsKeyPressed(ImGuiKey_DownArrow) && current + 1 < found.size()) ++current;
    if (ImGui::IsKeyPressed(ImGuiKey_UpArrow) && current > 0) --current;
    for (std::size_t i = 0; i < found.size(); ++i) {
      const bool entered = i == current && ImGui::IsKeyPressed(ImGuiKey_Enter, false);
      if (!listItem(found[i].label.key(), tr(found[i].label), i == current) && !entered) continue;
      session->later(found[i].go);
      return true;
    }
    return drawChoices(*session, {{"common.close"}});
  }
};

}  // namespace

void showGoTo(Session& session) {
  session.dialogs.push_back({Message("goTo.title"), 460, GoToDialog{&session}});
}

}  // namespace courselab::gui
