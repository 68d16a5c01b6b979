#pragma once

#include <span>
#include <string_view>

#include "app/gui/shell/workspace.hpp"

namespace courselab::gui {

struct WorkspaceInfo {
  WorkspaceId id;
  /// As `--workspace` spells it.
  std::string_view name;
  std::string_view key;
  std::string_view icon;
  std::unique_ptr<Workspace> (*make)(Session&);
};

/// In the order of the tabs.
std::span<const WorkspaceInfo> workspaceTable();
const WorkspaceInfo& workspaceInfo(WorkspaceId id);

}  // namespace courselab::gui
