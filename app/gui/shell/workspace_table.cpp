#include "app/gui/shell/workspace_table.hpp"

#include <algorithm>
#include <array>

namespace courselab::gui {

std::span<const WorkspaceInfo> workspaceTable() {
  static constexpr auto table = std::to_array<WorkspaceInfo>({
      {WorkspaceId::Course, "course", "workspace.course", "mountain", makeCourseWorkspace},
      {WorkspaceId::Draws, "draws", "workspace.draws", "dices", makeDrawsWorkspace},
      {WorkspaceId::Replay, "replay", "workspace.replay", "circle-play", makeReplayWorkspace},
      {WorkspaceId::Audit, "audit", "workspace.audit", "shield-check", makeAuditWorkspace},
      {WorkspaceId::Calendar, "calendar", "workspace.calendar", "calendar-days", makeCalendarWorkspace},
  });
  return table;
}

const WorkspaceInfo& workspaceInfo(WorkspaceId id) {
  return *std::ranges::find(workspaceTable(), id, &WorkspaceInfo::id);
}

}  // namespace courselab::gui
