#include "app/gui/shell/bars.hpp"

#include <algorithm>

#include "core/script/script.hpp"

namespace courselab::gui {
namespace {

void drawJob(Job& job) {
  const std::string label = tr(job.label);
  const float barWidth = px(160);
  ImGui::SameLine();
  alignRight(textWidth(label) + barWidth + ImGui::GetFrameHeight() + px(20));
  text(label);
  ImGui::SameLine();
  const auto total = static_cast<float>(job.progress.total());
  const float share =
      total > 0 ? static_cast<float>(job.progress.done()) / total : -static_cast<float>(ImGui::GetTime());
  const ImVec2 at = ImGui::GetCursorPos();
  ImGui::SetCursorPosY(at.y + ((ImGui::GetFrameHeight() - px(6)) / 2));
  ImGui::ProgressBar(share, {barWidth, px(6)}, "");
  ImGui::SetCursorPos(at + ImVec2(barWidth + px(6), 0));
  if (iconButton("shell.cancelJob", "x")) job.progress.cancel();
}

}  // namespace

void drawNotice(Session& session) {
  if (!session.notice) return;
  const std::string words = tr(session.notice->message);
  const ImVec2 size(ImGui::GetContentRegionAvail().x - (2 * ImGui::GetFrameHeight()) - px(16), 0);
  ImGui::BeginChild("notice", size, ImGuiChildFlags_AutoResizeY);
  callout(session.notice->tone, words);
  ImGui::EndChild();
  ImGui::SameLine();
  if (iconButton("common.copy", "copy")) ImGui::SetClipboardText(words.c_str());
  ImGui::SameLine(0, px(2));
  if (iconButton("shell.dismiss", "x")) session.notice.reset();
}

void drawStatusBar(Session& session) {
  ImGui::SetCursorPosY(ImGui::GetWindowHeight() - ImGui::GetFrameHeight() - px(2));
  ImGui::AlignTextToFramePadding();
  const auto& jobs = session.jobs.running();
  const auto job = std::ranges::find_if(
      jobs, [](const JobPtr& each) { return !each->label.empty() && !each->progress.cancelled(); });
  const Game& game = *session.course()->game;
  const std::string standIn = game.isStandIn()              ? tr("shell.standInNote")
                              : borrowsStandInPhysics(game) ? tr("scriptPanel.standInPhysics")
                                                            : "";
  const float reserved = job != jobs.end() ? px(480) : textWidth(standIn) + px(24);
  fittedText(tr(session.status.empty() ? Message("shell.hint") : session.status),
             ImGui::GetContentRegionAvail().x - reserved, palette().dim);
  if (job != jobs.end()) {
    drawJob(**job);
  } else {
    ImGui::SameLine();
    alignRight(textWidth(standIn) + px(4));
    dimText(standIn);
  }
}

}  // namespace courselab::gui
