#include "app/gui/shell/session.hpp"

#include <algorithm>

#include "core/text/error.hpp"

namespace courselab::gui {
namespace {

void drawCommandControl(Session& session, const Command& command, const std::string& label, Look look, float width) {
  ImGui::BeginDisabled(!command.isEnabled());
  if (command.checked && command.checked()) look = Look::Selected;
  if (labelledButton(command.key, label, look, width)) session.run(command);
  ImGui::EndDisabled();
  if (command.shortcut != 0) {
    tooltip(fmt::format("{}  ({})", command.text(), command.shortcutText()));
  } else if (width > 0) {
    tooltip(command.text());
  }
}

}  // namespace

Session::Session(Settings loaded)
    : settings(std::move(loaded)),
      course_(makeCourse(editor.game(), editor.rules().seed.today())),
      followed_(editor.game()) {}

void Session::showDay(Seed seed) {
  if (course_->seed != seed || course_->game != editor.game()) showCourse(makeCourse(editor.game(), seed));
}

void Session::showCourse(CoursePtr course) {
  followed_ = editor.game();
  if (course == course_) return;
  const bool sameDraw =
      selection && selection->draw && course->seed == seed() && *selection->draw < course->draws.size();
  selection = sameDraw ? std::optional(featureOfDraw(*course, *selection->draw)) : std::nullopt;
  course_ = std::move(course);
  redraw();
}

void Session::refreshCourse() {
  if (std::exchange(followed_, editor.game()) != editor.game()) attempt([this] { showDay(seed()); });
}

void Session::reveal(const Feature& feature) {
  selection = feature;
  view.reveal(extentOf(*course_, feature));
}

void Session::open(const std::vector<Path>& files, const std::function<void()>& then) {
  notice.reset();
  // In the order of FileKind, so that rules are in place before the runs that need them.
  std::map<FileKind, std::vector<Path>> byKind;
  for (const Path& file : files) attempt([&] { byKind[fileKindOf(file)].push_back(file); });
  openInTurn(std::move(byKind), then);
}

void Session::openInTurn(std::map<FileKind, std::vector<Path>> byKind, const std::function<void()>& then) {
  while (!byKind.empty()) {
    const auto next = byKind.extract(byKind.begin());
    const bool waits = next.key() == FileKind::Script;
    attempt([&] {
      if (waits) {
        routes.openScript(next.mapped().back(), [this, byKind, then] { openInTurn(byKind, then); });
      } else {
        routes.open.at(next.key())(next.mapped());
      }
      for (const Path& path : next.mapped()) settings.remember(path);
    });
    refreshCourse();
    if (waits) return;
  }
  if (then) then();
}

bool Session::attempt(const std::function<void()>& action) {
  try {
    action();
    return true;
  } catch (const Error& error) {
    notice = {Tone::Bad, error.message()};
  } catch (const std::exception& error) {
    notice = {Tone::Bad, Message("shell.unexpected", error.what())};
  }
  redraw();
  return false;
}

void Session::later(std::function<void()> action) {
  deferred_.push_back(std::move(action));
  redraw();
}

void Session::runDeferred() {
  for (const auto& action : jobs.collect()) later(action);
  while (!deferred_.empty()) {
    for (const auto& action : std::exchange(deferred_, {})) attempt(action);
  }
}

const Command& Session::command(std::string_view key) const {
  const auto found = std::ranges::find(commands, key, &Command::key);
  if (found == commands.end()) throw std::out_of_range(fmt::format("no command {}", key));
  return *found;
}

void Session::run(const Command& command) {
  later([this, &command] {
    if (!command.isEnabled()) return;
    if (command.workspace) workspace = *command.workspace;
    command.run();
  });
}

void commandButton(Session& session, std::string_view key, Look look) {
  const Command& command = session.command(key);
  drawCommandControl(session, command, withIcon(command.icon, command.text()), look, 0);
}

void commandIcon(Session& session, std::string_view key) {
  const Command& command = session.command(key);
  drawCommandControl(session, command, icon(command.icon), Look::Quiet, ImGui::GetFrameHeight() + px(2));
}

Message gameTitle(const Game& game) {
  if (game.isStandIn()) return Message("rulesBar.standIn");
  if (game.code()) return Message("rulesBar.script");
  if (game.rules().name == standInGame()->rules().name) return Message("rulesBar.editedStandIn");
  return game.rules().name.empty() ? Message("rulesBar.unnamed") : Message("rulesBar.named", game.rules().name);
}

}  // namespace courselab::gui
