#include "app/gui/draws/source_view.hpp"

#include <algorithm>
#include <array>

#include "app/gui/widgets/tables.hpp"

namespace courselab::gui {
namespace {

/// The length and the colour of the token that `code` begins with. A line is coloured by itself, as a hint only.
std::pair<std::size_t, ImU32> firstToken(std::string_view code, bool beginsLine) {
  static constexpr std::array<std::string_view, 14> keywords = {"class",    "const",  "else", "export", "for",
                                                                "function", "if",     "let",  "new",    "null",
                                                                "of",       "return", "var",  "while"};
  if (code.starts_with("//") || code.starts_with("/*") || (beginsLine && code.starts_with('*'))) {
    return {code.size(), palette().dim};
  }
  if (std::string_view("\"'`").contains(code.front())) {
    return {std::min(code.find(code.front(), 1), code.size() - 1) + 1, palette().good};
  }
  const std::string_view word(code.begin(), std::ranges::find_if_not(code, isNameByte));
  if (word.empty()) return {1, palette().text};
  if (word.front() >= '0' && word.front() <= '9') return {word.size(), palette().wall};
  return {word.size(), std::ranges::contains(keywords, word) ? palette().accent : palette().text};
}

void drawCode(std::string_view line) {
  constexpr std::size_t longest = 400;
  const UseFace mono(Face::Mono);
  std::string_view code = line.substr(0, longest);
  noteShown(code);
  ImVec2 at = ImGui::GetCursorScreenPos();
  for (bool beginsLine = true; !code.empty();) {
    const auto [length, colour] = firstToken(code, beginsLine);
    const std::string_view token = code.front() == '\t' ? "  " : code.substr(0, length);
    ImGui::GetWindowDrawList()->AddText(at, colour, token.data(), token.data() + token.size());
    at.x +=
        ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), FLT_MAX, 0, token.data(), token.data() + token.size()).x;
    beginsLine = beginsLine && token.front() == ' ';
    code.remove_prefix(length);
  }
}

}  // namespace

std::optional<int> drawSource(const ScriptSource& source, const std::map<int, LineNote>& notes, int current) {
  if (!beginTable("source", {{"scriptPanel.line", 40, true}, {"scriptPanel.inSegment", 196}, {"scriptPanel.code"}})) {
    return std::nullopt;
  }
  const auto drawLine = [&](std::size_t row) {
    const int line = static_cast<int>(row) + 1;
    numberText(fmt::to_string(line), palette().dim);
    ImGui::TableNextColumn();
    if (const auto note = notes.find(line); note != notes.end()) {
      const auto& [tone, words] = note->second;
      const float width = ImGui::GetContentRegionAvail().x;
      if (tone == Tone::Plain || tone == Tone::Info) {
        fittedText(words, width, tone == Tone::Info ? palette().accent : palette().dim, Face::Mono);
      } else {
        fittedText(withIcon(toneIcon(tone), words), width, toneColour(tone));
      }
    }
    ImGui::TableNextColumn();
    drawCode(source.line(line));
  };
  const auto clicked = tableRows("source", static_cast<std::size_t>(source.lineCount()),
                                 current > 0 ? std::optional<std::size_t>(current - 1) : std::nullopt, drawLine);
  ImGui::EndTable();
  return clicked.transform([](std::size_t row) { return static_cast<int>(row) + 1; });
}

}  // namespace courselab::gui
