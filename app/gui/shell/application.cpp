#include "app/gui/shell/application.hpp"

#include <imgui_internal.h>
#include <implot.h>
#include <implot_internal.h>

#include <algorithm>

#include "app/gui/editor/rules_files.hpp"
#include "app/gui/shell/bars.hpp"
#include "app/gui/shell/day_bar.hpp"
#include "app/gui/shell/dialogs.hpp"
#include "app/gui/shell/menu_bar.hpp"
#include "app/gui/shell/shell_commands.hpp"
#include "app/gui/shell/workspace_table.hpp"

namespace courselab {
std::span<const EmbeddedFile> windowStrings();
}

namespace courselab::gui {
namespace {

/// ImGui lays a dialog or a table out unseen first, however long a frame takes.
constexpr int framesToSettle = 4;

/// As they were when a key went down. A slow frame takes in their release along with it.
ImGuiKeyChord modifiersAtPress() {
  ImGuiKeyChord modifiers = ImGui::GetIO().KeyMods;
  bool pressed = false;
  for (const ImGuiInputEvent& event : ImGui::GetCurrentContext()->InputEventsTrail) {
    if (event.Type != ImGuiInputEventType_Key) continue;
    if (pressed && !event.Key.Down) modifiers |= event.Key.Key & ImGuiMod_Mask_;
    pressed = pressed || event.Key.Down;
  }
  return modifiers;
}

void runShortcuts(Session& session) {
  // Keys belong to the field being typed in, the menu that is open or the drag under way.
  if (ImGui::GetIO().WantTextInput || ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup) ||
      session.editor.previewing())
    return;
  const ImGuiKeyChord modifiers = modifiersAtPress();
  const Command* chosen = nullptr;
  for (const Command& command : session.commands) {
    if (command.shortcut == 0 || command.workspace.value_or(session.workspace) != session.workspace) continue;
    const auto key = static_cast<ImGuiKey>(command.shortcut & ~ImGuiMod_Mask_);
    const bool pressed = (key | modifiers) == command.shortcut && ImGui::IsKeyPressed(key, command.repeats);
    // A workspace's own command wins over a general one on the same keys.
    const bool wins = chosen == nullptr || (command.workspace && !chosen->workspace);
    if (wins && pressed && command.isEnabled()) chosen = &command;
  }
  if (chosen != nullptr) session.run(*chosen);
}

/// ImGui does this only along with its keyboard navigation, whose keys are ours. Dialogs close themselves.
void closeMenuOnEscape(const Session& session) {
  const int open = ImGui::GetCurrentContext()->OpenPopupStack.Size;
  if (open > 0 && session.dialogs.empty() && ImGui::IsKeyPressed(ImGuiKey_Escape, false)) {
    ImGui::ClosePopupToLevel(open - 1, true);
  }
}

/// Closes whatever a panel that threw had left open.
void drawGuarded(Session& session, const std::function<void()>& content) {
  ImGuiErrorRecoveryState state;
  ImGui::ErrorRecoveryStoreState(&state);
  if (session.attempt(content)) return;
  ImPlot::ResetCtxForNextPlot(ImPlot::GetCurrentContext());
  ImGui::ErrorRecoveryTryToRecoverState(&state);
}

}  // namespace

void loadWindowStrings() {
  addStrings(windowStrings());
}

Application::Application(Window& window, Settings settings) : window_(window), session_(std::move(settings)) {
  followSettings();
  addShellCommands(session_);
  rulesFiles_ = std::make_unique<RulesFiles>(session_);
  for (const WorkspaceInfo& info : workspaceTable()) workspaces_[info.id] = info.make(session_);
}

Application::~Application() {
  session_.jobs.stopAll();
}

void Application::run() {
  using Clock = std::chrono::steady_clock;
  using namespace std::chrono_literals;
  // Tooltips and fades come a moment after the input that starts them.
  constexpr auto lingering = 600ms;
  Clock::time_point lastActivity = Clock::now();
  int framesOwed = 0;
  double wait = 0;
  while (!session_.quitting) {
    const bool input = window_.waitForEvents(wait);
    const Clock::time_point start = Clock::now();
    const bool active = update() || input;
    if (active) lastActivity = start;
    framesOwed = active ? framesToSettle : std::max(0, framesOwed - 1);
    const bool resting = framesOwed == 0 && start - lastActivity > lingering;
    if (!resting || !session_.jobs.running().empty() || ImGui::GetIO().WantTextInput) {
      buildFrame();
      window_.present();
    }
    // The display paces a moving window; this floor is for drivers that do not.
    const std::chrono::duration<double> spare = (active ? 4ms : 30ms) - (Clock::now() - start);
    wait = !resting ? spare.count() : session_.jobs.running().empty() ? 0.5 : 0.05;
  }
}

bool Application::update() {
  if (auto files = window_.takeDroppedFiles(); !files.empty()) session_.open(files);
  if (window_.takeCloseRequest()) session_.run(session_.command("shell.quit"));
  session_.runDeferred();
  session_.attempt([this] { rulesFiles_->update(); });
  session_.refreshCourse();
  if (std::exchange(shown_, session_.workspace) != session_.workspace) {
    session_.attempt([this] { workspaces_.at(session_.workspace)->onShow(); });
  }
  for (const auto& [id, workspace] : workspaces_) session_.attempt([&] { workspace->update(); });
  followSettings();
  return session_.takeRedraw();
}

void Application::followSettings() {
  Settings& settings = session_.settings;
  setLanguage(settings.language);
  settings.windowSize = window_.size();
  const std::pair theme(settings.lightTheme, window_.scale() * settings.zoom);
  if (std::exchange(appliedTheme_, theme) != theme) applyTheme(theme.first, theme.second);
  window_.setTitle(fmt::format("{}{} – Courselab", seedText(session_.seed()), session_.editor.unsaved() ? " •" : ""));
}

void Application::buildFrame(std::optional<float> seconds) {
  window_.build([this] { draw(); }, seconds);
}

void Application::settle() {
  for (int quietFrames = 0; quietFrames < framesToSettle; ++quietFrames) {
    const bool working = !session_.jobs.running().empty();
    window_.waitForEvents(working ? 0.05 : 0);
    update();
    buildFrame(1 / 60.0F);
    if (working || !ImGui::GetCurrentContext()->InputEventsQueue.empty()) quietFrames = 0;
  }
}

void Application::draw() {
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(8), px(2)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
  ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding, px(9));
  ImGui::Begin("Courselab", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_MenuBar |
                   ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PopStyleVar(4);
  drawGuarded(session_, [this] {
    runShortcuts(session_);
    drawMenuBar(session_);
    drawToolbar();
  });
  drawNotice(session_);
  const ImVec2 body(0, -ImGui::GetFrameHeight() - px(3));
  if (ImGui::BeginChild(static_cast<ImGuiID>(session_.workspace) + 1, body, 0,
                        ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse)) {
    drawGuarded(session_, [this] { workspaces_.at(session_.workspace)->draw(); });
  }
  ImGui::EndChild();
  drawStatusBar(session_);
  drawGuarded(session_, [this] { drawDialogs(session_); });
  closeMenuOnEscape(session_);
  ImGui::End();
  if (!ImGui::IsAnyItemActive() && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) session_.editor.commit();
}

void Application::drawToolbar() {
  drawDayBar(session_);
  toolbarGap();
  rulesFiles_->drawButton();
  toolbarGap();
  workspaces_.at(session_.workspace)->drawToolbar();
  if (ImGui::GetCurrentWindow()->DC.IsSameLine) ImGui::NewLine();
}

}  // namespace courselab::gui
