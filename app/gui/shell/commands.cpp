#include "app/gui/shell/commands.hpp"

#include <map>

#include "app/gui/widgets/text.hpp"

namespace courselab::gui {

std::string Command::text() const {
  return label ? tr(label()) : tr(key);
}

std::string Command::shortcutText() const {
  static const std::map<int, const char*> signs = {
      {ImGuiKey_Comma, ","},       {ImGuiKey_Period, "."},       {ImGuiKey_Minus, "-"},     {ImGuiKey_Equal, "="},
      {ImGuiKey_LeftBracket, "["}, {ImGuiKey_RightBracket, "]"}, {ImGuiKey_Slash, "/"},     {ImGuiKey_LeftArrow, "←"},
      {ImGuiKey_RightArrow, "→"},  {ImGuiKey_UpArrow, "↑"},      {ImGuiKey_DownArrow, "↓"}, {ImGuiKey_Escape, "Esc"}};
  if (shortcut == 0) return {};
  std::string keys;
  if ((shortcut & ImGuiMod_Ctrl) != 0) keys += ImGui::GetIO().ConfigMacOSXBehaviors ? "Cmd+" : "Ctrl+";
  if ((shortcut & ImGuiMod_Alt) != 0) keys += "Alt+";
  if ((shortcut & ImGuiMod_Shift) != 0) keys += "Shift+";
  const int last = shortcut & ~ImGuiMod_Mask_;
  return keys + (signs.contains(last) ? signs.at(last) : ImGui::GetKeyName(static_cast<ImGuiKey>(last)));
}

}  // namespace courselab::gui
