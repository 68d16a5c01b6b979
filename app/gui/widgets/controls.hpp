#pragma once

#include <initializer_list>
#include <span>

#include "app/gui/widgets/landmarks.hpp"
#include "app/gui/widgets/text.hpp"

// Controls take a key of the string table, which is also their ImGui id and their landmark.

namespace courselab::gui {

enum class Look { Normal, Primary, Quiet, Selected };

/// A button with any text on it, a user's included.
bool labelledButton(std::string_view id, std::string_view label, Look look = Look::Normal, float width = 0);
bool button(std::string_view key, std::string_view iconName = {}, Look look = Look::Normal);
/// The key's text is its tooltip.
bool iconButton(std::string_view key, std::string_view iconName, Look look = Look::Quiet);
bool checkbox(std::string_view key, bool& value);
/// A line of a menu or a list. `detail` stands dimmed at its right.
bool listItem(std::string_view id, std::string_view label, bool selected = false, std::string_view detail = {});
/// The key's text is its hint.
bool textField(std::string_view key, std::string& value, float width, ImGuiInputTextFlags flags = 0);

/// A row of choices, one of them current. Returns whether it changed.
bool tabs(std::span<const std::string_view> keys, std::size_t& current);
bool tabs(std::initializer_list<std::string_view> keys, std::size_t& current);

/// Stays on the line when `width` more fits there.
void sameLineIfFits(float width);
/// Moves right so that `width` ends at the pane's edge.
void alignRight(float width);
float buttonWidth(std::string_view key, std::string_view iconName = {});
/// A thin upright line between groups of a toolbar.
void toolbarGap();

/// What an empty pane says. Follow it with `centredButton`s.
void emptyState(std::string_view iconName, std::string_view titleKey, std::string_view bodyKey);
bool centredButton(std::string_view key, std::string_view iconName = {}, Look look = Look::Normal);

}  // namespace courselab::gui
