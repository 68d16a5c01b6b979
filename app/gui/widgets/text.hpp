#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

#include "app/gui/widgets/fonts.hpp"
#include "app/gui/widgets/theme.hpp"
#include "core/text/message.hpp"

// Text is always shown as it is: never as a format, and never cut at ImGui's "##".

namespace courselab::gui {

Language language();
void setLanguage(Language language);

/// An entry of the string table in the window's language.
inline std::string tr(const Message& message) {
  return message.text(language());
}

template <class... Values>
std::string tr(std::string_view key, const Values&... values) {
  return tr(Message(key, values...));
}

/// The icon, a space and the text.
std::string withIcon(std::string_view iconName, std::string_view text);

/// One line. A colour of 0 is the text colour.
void text(std::string_view content, ImU32 colour = 0, Face face = Face::Body);
void dimText(std::string_view content);
void monoText(std::string_view content, ImU32 colour = 0);
/// Right-aligned in a table's cell.
void numberText(std::string_view content, ImU32 colour = 0);
/// Cut to `width` with an ellipsis, and whole in a tooltip.
void fittedText(std::string_view content, float width, ImU32 colour = 0, Face face = Face::Body);
/// Wrapped at the pane's edge, between Japanese characters too.
void paragraph(std::string_view content, ImU32 colour = 0, Face face = Face::Body);

/// A section's title in a pane.
void heading(std::string_view content);
void badge(Tone tone, std::string_view content);
/// A tinted box of wrapped text with the tone's icon.
void callout(Tone tone, std::string_view content);
/// For the last item, after a short hover.
void tooltip(std::string_view content);

float textWidth(std::string_view content);
/// Cut to `width` with an ellipsis, in the current face.
std::string shortened(std::string_view content, float width);
/// The lines that `paragraph` would show, in the current face.
std::vector<std::string_view> wrapText(std::string_view content, float width);

}  // namespace courselab::gui
