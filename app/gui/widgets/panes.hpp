#pragma once

#include <imgui.h>

#include <functional>

namespace courselab::gui {

using Drawing = std::function<void()>;

/// A padded card that fills the space left.
void pane(const char* id, const Drawing& content, ImGuiWindowFlags flags = 0);

/// Fills the space left with two parts and a handle between them. `rightWidth` is a length at 100%.
void splitSideBySide(const char* id, float& rightWidth, const Drawing& left, const Drawing& right);

/// The same, one over the other. `topShare` is from 0 to 1.
void splitTopAndBottom(const char* id, float& topShare, const Drawing& top, const Drawing& bottom);

}  // namespace courselab::gui
